package dev.tenure.cli.report;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.analysis.finding.Remark;
import dev.tenure.analysis.tune.Flows;
import dev.tenure.analysis.tune.Goal;
import dev.tenure.analysis.tune.Prediction;
import dev.tenure.analysis.tune.Prediction.Change;
import dev.tenure.analysis.tune.Sizing;
import dev.tenure.analysis.tune.Tuning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What {@code tune} found, in the same words for the terminal and for the page. */
public final class TuneReport {
  private static final List<String> COLUMNS =
      List.of(
          "",
          "young",
          "ratio",
          "threshold",
          "GCs/s",
          "copied/s",
          "promoted/s",
          "pauses",
          "throughput",
          "footprint");

  private final Tuning tuning;
  private final List<List<String>> rows = new ArrayList<>();

  /** Why a row has no figures. The row gives the reason's number. */
  private final List<String> reasons = new ArrayList<>();

  public TuneReport(Tuning tuning, List<Prediction> others) {
    this.tuning = tuning;
    add(
        "recorded",
        tuning.recordedSizing(),
        Stream.concat(figures(tuning.recordedFlows()), Stream.of("", "", "")));
    others.forEach(other -> add("", other));
    for (Goal goal : Goal.values()) {
      tuning.advice(goal).ifPresent(advice -> add(goal.toString(), advice.prediction()));
    }
  }

  private void add(String label, Prediction prediction) {
    Flows flows = prediction.flows();
    if (flows != null) {
      add(
          label,
          prediction.sizing(),
          Stream.concat(figures(flows), changes(prediction.sizing(), flows)));
      return;
    }
    if (!reasons.contains(prediction.unknownBecause())) {
      reasons.add(prediction.unknownBecause());
    }
    String note = "(" + (reasons.indexOf(prediction.unknownBecause()) + 1) + ")";
    add(label, prediction.sizing(), Stream.of("?", "?", "?", note, "", ""));
  }

  private void add(String label, Sizing sizing, Stream<String> cells) {
    Stream<String> flags =
        Stream.of(
            label,
            Units.bytes((double) sizing.youngBytes()),
            Integer.toString(sizing.survivorRatio()),
            Integer.toString(sizing.threshold()));
    rows.add(Stream.concat(flags, cells).toList());
  }

  private static Stream<String> figures(Flows flows) {
    return Stream.of(
        Units.number(flows.collections()), rate(flows.copiedBytes()), rate(flows.promotedBytes()));
  }

  /** The model is not so fine as to promise nothing at all. */
  private static String rate(double bytes) {
    return bytes < 0.1 * Units.MB ? "<0.1 MB" : Units.number(bytes / Units.MB) + " MB";
  }

  private Stream<String> changes(Sizing sizing, Flows flows) {
    Flows now = tuning.recordedFlows();
    double more = (double) (sizing.youngBytes() - tuning.recordedSizing().youngBytes());
    return Stream.of(
        word(Change.ofPause(now, flows), "shorter", "longer"),
        word(Change.ofWork(now, flows), "better", "worse"),
        more == 0 ? "same" : (more > 0 ? "+" : "") + Units.bytes(more));
  }

  private static String word(Change change, String less, String more) {
    return switch (change) {
      case LESS -> less;
      case SAME -> "same";
      case MORE -> more;
    };
  }

  private String headline() {
    return "%s, %s: %s/s into eden. The figures leave out start-up and Tenure's own objects.%s%s"
        .formatted(
            tuning.collector(),
            Units.time(1e3 * tuning.seconds()),
            Units.bytes(tuning.allocatedBytesPerSecond()),
            tuning.wasResized()
                ? " The JVM sized the young generation as it went, so the recorded size is a mean,"
                    + " and -Xmn would fix it."
                : "",
            tuning.fixesSpaces() ? " Every prediction is for -XX:-UseAdaptiveSizePolicy." : "");
  }

  private List<String> notes() {
    return reasons.stream()
        .map(reason -> "(%d) No prediction: %s.".formatted(reasons.indexOf(reason) + 1, reason))
        .toList();
  }

  private Optional<String> flags(Goal goal) {
    return tuning.advice(goal).map(advice -> String.join(" ", advice.flags()));
  }

  private static String keep(Goal goal) {
    return "For %s, keep your flags: none that this recording can vouch for is clearly better."
        .formatted(goal);
  }

  /** Its last line is the flags alone, if there are any to advise. */
  public String text(Goal goal) {
    Table table = new Table("lrrrrrrlll").row(COLUMNS.stream());
    rows.forEach(row -> table.row(row.stream()));
    StringBuilder text = new StringBuilder(Terminal.paragraph("", headline()) + "\n" + table);
    notes().forEach(note -> text.append(Terminal.paragraph("", note)));
    for (Remark limit : tuning.limits()) {
      text.append('\n').append(Terminal.paragraph(limit.label() + "  ", limit.sentence()));
    }
    return text
        + "\n"
        + flags(goal).map(line -> "For " + goal + ":\n" + line).orElse(keep(goal))
        + "\n";
  }

  /** The fields of the page's section, which gives the advice for every goal. */
  static void forPage(Json json, Diagnosis diagnosis) throws IOException {
    Tuning tuning;
    try {
      tuning = new Tuning(diagnosis, null);
    } catch (Refusal e) {
      json.field("headline", "No prediction: " + e.getMessage() + ".");
      return;
    }
    TuneReport report = new TuneReport(tuning, tuning.neighbours());
    json.field("headline", report.headline());
    json.name("columns").array(COLUMNS, json::value);
    json.name("rows").array(report.rows, row -> json.array(row, json::value));
    json.name("notes").array(report.notes(), json::value);
    json.name("limits")
        .array(tuning.limits(), limit -> json.value(limit.label() + ": " + limit.sentence()));
    json.name("advice")
        .objects(
            List.of(Goal.values()),
            goal -> {
              Optional<String> flags = report.flags(goal);
              json.field("text", flags.isPresent() ? "For " + goal + ": " : keep(goal));
              json.field("flags", flags.orElse(null));
            });
  }
}
