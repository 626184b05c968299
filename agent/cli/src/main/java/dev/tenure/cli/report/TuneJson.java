package dev.tenure.cli.report;

import dev.tenure.analysis.tune.Flows;
import dev.tenure.analysis.tune.Goal;
import dev.tenure.analysis.tune.Prediction;
import dev.tenure.analysis.tune.Sizing;
import dev.tenure.analysis.tune.Tuning;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code tune} found, for scripts. */
public final class TuneJson {
  private final Json json;
  private final Tuning tuning;

  private TuneJson(Json json, Tuning tuning) {
    this.json = json;
    this.tuning = tuning;
  }

  public static String of(Tuning tuning, List<Prediction> others) throws IOException {
    StringWriter out = new StringWriter();
    Json.document(out, json -> new TuneJson(json, tuning).fields(others));
    return out.toString();
  }

  private void fields(List<Prediction> others) throws IOException {
    json.field("allocatedBytesPerSecond", Math.round(tuning.allocatedBytesPerSecond()));
    json.name("recorded").object(() -> figures(tuning.recordedSizing(), tuning.recordedFlows()));
    json.name("predictions").objects(others, each -> prediction(each, tuning.flags(each.sizing())));
    json.name("advice").object(this::advice);
    json.name("limits").array(tuning.limits(), limit -> json.value(limit.sentence()));
  }

  private void advice() throws IOException {
    for (Goal goal : Goal.values()) {
      Optional<Tuning.Advice> advice = tuning.advice(goal);
      if (advice.isPresent()) {
        json.name(goal.toString())
            .object(() -> prediction(advice.get().prediction(), advice.get().flags()));
      } else {
        json.field(goal.toString(), null);
      }
    }
  }

  private void prediction(Prediction prediction, List<String> flags) throws IOException {
    figures(prediction.sizing(), prediction.flows());
    json.field("unknown", prediction.flows() == null ? prediction.unknownBecause() : null);
    json.name("flags").array(flags, json::value);
  }

  private void figures(Sizing sizing, @Nullable Flows flows) throws IOException {
    json.field("youngBytes", sizing.youngBytes());
    json.field("survivorRatio", sizing.survivorRatio());
    json.field("threshold", sizing.threshold());
    json.field("collectionsPerSecond", flows == null ? null : flows.collections());
    json.field("copiedBytesPerSecond", flows == null ? null : Math.round(flows.copiedBytes()));
    json.field("promotedBytesPerSecond", flows == null ? null : Math.round(flows.promotedBytes()));
  }
}
