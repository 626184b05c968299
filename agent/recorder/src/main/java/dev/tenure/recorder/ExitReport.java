package dev.tenure.recorder;

import dev.tenure.recorder.hotspot.Internals;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/**
 * The option {@code report=FILE}. The command line writes the report in a JVM of its own, since
 * this one may be exiting for lack of memory.
 */
final class ExitReport {
  /** If the report takes longer, it is finished after the exit. */
  private static final long WAIT_SECONDS = 5;

  private final Path file;

  /** Refuses now what would otherwise fail only when the run is over. */
  ExitReport(Path file) throws IOException {
    this.file = file.toAbsolutePath();
    Path folder = this.file.getParent();
    if (Internals.JDK < 17) {
      throw new IOException("report= needs Java 17 or later; run tenure report afterwards");
    } else if (Files.isDirectory(file) || this.file.toFile().length() > 0) {
      throw new IOException(file + " exists; remove it, or put %p or %t in the report's name");
    } else if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new IOException("cannot write the report " + file + ": no writable folder " + folder);
    }
  }

  void write(Path recording) throws InterruptedException {
    String jar = ExitReport.class.getProtectionDomain().getCodeSource().getLocation().toString();
    ProcessBuilder report =
        new ProcessBuilder(
            Paths.get(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-jar",
            new File(URI.create(jar)).getPath(),
            "report",
            recording.toAbsolutePath().toString(),
            "--or-html",
            "--file=" + file);
    // Through any of these the agent would load there too, and ask for a report in its turn.
    Arrays.asList("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .forEach(report.environment()::remove);
    try {
      Process process = report.redirectError(ProcessBuilder.Redirect.INHERIT).start();
      if (!process.waitFor(WAIT_SECONDS, TimeUnit.SECONDS)) {
        Stderr.say("still writing " + file);
      }
    } catch (IOException e) {
      Stderr.say("no report: " + Stderr.causeOf(e));
    }
  }
}
