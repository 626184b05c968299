package dev.tenure.cli;

import dev.tenure.cli.report.Terminal;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A line on stderr that is rewritten in place. A file or pipe gets only the first of each stage.
 */
final class Progress {
  private static final String CLEAR_LINE = "\r\033[K";

  private final PrintStream err;
  private final boolean onTerminal;
  private String stage = "";

  Progress(Main tenure) throws IOException {
    err = new PrintStream(tenure.err, true, StandardCharsets.UTF_8);
    Path stderr = Path.of("/proc/self/fd/2");
    onTerminal =
        Files.isSymbolicLink(stderr)
            && Files.readSymbolicLink(stderr).toString().matches("/dev/(pts|tty).*");
  }

  void show(String newStage, String detail) {
    if (onTerminal) {
      err.print(CLEAR_LINE + "tenure: " + Terminal.printable(newStage + detail));
    } else if (!newStage.equals(stage)) {
      err.println("tenure: " + Terminal.printable(newStage));
    }
    stage = newStage;
  }

  void clear() {
    err.print(onTerminal ? CLEAR_LINE : "");
  }
}
