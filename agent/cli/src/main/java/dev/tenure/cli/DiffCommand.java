package dev.tenure.cli;

import dev.tenure.analysis.compare.Comparison;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.cli.report.DiffReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "diff", description = "Says which rates changed between two recordings.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DiffCommand implements Callable<Integer> {
  enum Style {
    text,
    json
  }

  @ParentCommand private Main tenure;

  @Parameters(index = "0", paramLabel = "OLD", description = "The recording before the change.")
  private Path older;

  @Parameters(index = "1", paramLabel = "NEW", description = "The recording after it.")
  private Path newer;

  @Option(
      names = {"-o", "--format"},
      paramLabel = "FORMAT",
      description = "One of ${COMPLETION-CANDIDATES}.")
  private Style style = Style.text;

  @Mixin private ToleranceOption tolerance;
  @Mixin private ScopeOptions scope;

  @Override
  public Integer call() throws IOException {
    Comparison comparison =
        Comparison.of(
            new Diagnosis(scope.read(older)), new Diagnosis(scope.read(newer)), tolerance.share);
    tenure.print(style == Style.json ? DiffReport.json(comparison) : DiffReport.text(comparison));
    return 0;
  }
}
