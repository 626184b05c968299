package dev.tenure.cli;

import dev.tenure.cli.report.Format;
import dev.tenure.cli.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "report", description = "Prints the report of a recording, or exports it.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReportCommand implements Callable<Integer> {
  @ParentCommand private Main tenure;

  @Parameters(paramLabel = "FILE", description = "The recording.")
  private Path recording;

  @Option(
      names = {"-f", "--file"},
      paramLabel = "OUT",
      description = "Write to this file. Its extension picks the format.")
  private @Nullable String file;

  @Option(
      names = {"-o", "--format"},
      paramLabel = "FORMAT",
      description = "One of ${COMPLETION-CANDIDATES}.")
  private @Nullable Format format;

  @Option(names = "--force", description = "Replace OUT if it exists, unless it is a recording.")
  private boolean force;

  /** For the agent's report=FILE, where it is too late to ask for a better name. */
  @Option(names = "--or-html", hidden = true)
  private boolean orHtml;

  @Mixin private ScopeOptions scope;
  @Mixin private SelectionOptions selection;

  @Override
  public Integer call() throws IOException {
    if (orHtml && file != null && Format.ofFile(file).isEmpty()) {
      format = Format.HTML;
    }
    ReportFile output =
        file == null || file.equals("-") ? null : ReportFile.of(file, format, force);
    Report report = Report.of(scope.read(recording), selection.selection());
    if (output != null) {
      tenure.say("wrote " + output.write(report));
    } else {
      (format == null ? Format.TEXT : format).write(report, tenure.out);
    }
    return 0;
  }
}
