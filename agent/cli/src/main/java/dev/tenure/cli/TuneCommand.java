package dev.tenure.cli;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.analysis.tune.Goal;
import dev.tenure.analysis.tune.Prediction;
import dev.tenure.analysis.tune.Sizing;
import dev.tenure.analysis.tune.Tuning;
import dev.tenure.cli.report.TuneJson;
import dev.tenure.cli.report.TuneReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "tune",
    description = "Predicts what other sizes of the young generation would do, and advises flags.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TuneCommand implements Callable<Integer> {
  record Size(long bytes) {}

  @ParentCommand private Main tenure;

  @Parameters(paramLabel = "FILE", description = "The recording.")
  private Path recording;

  @Option(
      names = "--goal",
      paramLabel = "GOAL",
      description = "One of ${COMPLETION-CANDIDATES}. The default is ${DEFAULT-VALUE}.")
  private Goal goal = Goal.THROUGHPUT;

  @Option(
      names = "--heap",
      paramLabel = "SIZE",
      description = "Advise for a heap of this size, as in 2g, and not the recorded one.")
  private @Nullable Size heap;

  @Option(names = "--young", paramLabel = "SIZE", description = "Predict for this -Xmn.")
  private @Nullable Size young;

  @Option(
      names = "--survivor-ratio",
      paramLabel = "N",
      description = "Predict for this -XX:SurvivorRatio.")
  private @Nullable Integer ratio;

  @Option(
      names = "--threshold",
      paramLabel = "AGE",
      description = "Predict for this -XX:MaxTenuringThreshold.")
  private @Nullable Integer threshold;

  @Option(
      names = {"-o", "--format"},
      paramLabel = "FORMAT",
      description = "One of ${COMPLETION-CANDIDATES}.")
  private DiffCommand.Style style = DiffCommand.Style.text;

  @Mixin private ScopeOptions scope;

  @Override
  public Integer call() throws IOException {
    if (ratio != null && (ratio < 1 || ratio > 1000)) {
      throw new Refusal("--survivor-ratio must be from 1 to 1000");
    } else if (threshold != null && (threshold < 0 || threshold > Sizing.MAX_THRESHOLD)) {
      throw new Refusal("--threshold must be from 0 to " + Sizing.MAX_THRESHOLD);
    }
    Tuning tuning =
        new Tuning(new Diagnosis(scope.read(recording)), heap == null ? null : heap.bytes());
    List<Prediction> others =
        young == null && ratio == null && threshold == null
            ? tuning.neighbours()
            : List.of(tuning.predict(asked(tuning.recordedSizing())));
    tenure.print(
        style == DiffCommand.Style.text
            ? new TuneReport(tuning, others).text(goal)
            : TuneJson.of(tuning, others));
    return 0;
  }

  private Sizing asked(Sizing recorded) {
    return recorded
        .withYoung(young == null ? recorded.youngBytes() : young.bytes())
        .withSurvivorRatio(Objects.requireNonNullElse(ratio, recorded.survivorRatio()))
        .withThreshold(Objects.requireNonNullElse(threshold, recorded.threshold()));
  }
}
