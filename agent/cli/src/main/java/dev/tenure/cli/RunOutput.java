package dev.tenure.cli;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Scope;
import dev.tenure.cli.report.Format;
import dev.tenure.cli.report.Report;
import dev.tenure.cli.report.Selection;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the results go when a command both records and reports. */
final class RunOutput {
  /** Stands for a JVM that has not started yet. */
  private static final long NO_PID = 0;

  @Option(
      names = {"-f", "--file"},
      paramLabel = "FILE",
      description =
          "Keep the recording in this file. With a report's extension, such as .json, write that"
              + " report there instead. %%p is the PID and %%t the time.")
  private @Nullable String file;

  @Option(names = "--force", description = "Replace the report's FILE if it exists.")
  private boolean force;

  private @Nullable ReportFile reportFile;

  /** Checks every file before the program starts, and gives the name of the recording. */
  FileName prepare(FileName unlessNamed) throws IOException {
    return prepare(unlessNamed, NO_PID);
  }

  FileName prepare(FileName unlessNamed, long pid) throws IOException {
    FileName recording = unlessNamed;
    if (file != null && namesReport()) {
      reportFile = ReportFile.of(file, null, force);
      reportFile.check(pid);
    } else if (file != null) {
      recording = FileName.of(file);
    }
    Path path = recording.forPid(pid);
    FileName.checkWritable(path);
    if (Files.exists(path) && Files.size(path) > 0) {
      throw new Refusal(path + ": the file exists, and a recording never replaces one");
    }
    return recording;
  }

  boolean namesReport() {
    return file != null && Format.ofFile(file).isPresent();
  }

  boolean namesRecording() {
    return file != null && !namesReport();
  }

  void report(Path recording, Main tenure, OutputStream textOut) throws IOException {
    Report report = Report.of(Profile.read(recording, Scope.WHOLE), Selection.ALL);
    Format.TEXT.write(report, textOut);
    if (reportFile != null) {
      tenure.say("wrote " + reportFile.write(report));
    }
  }
}
