package dev.tenure.cli.live;

import dev.tenure.cli.report.TopReport;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * One line for each interval, for a pipe: all of a finished recording, or a live one from now on.
 */
public final class PlainView {
  private final Window window = new Window(1, this::print);
  private final OutputStream out;
  private boolean current;
  private long printedMillis;

  public PlainView(OutputStream out) {
    this.out = out;
  }

  public void show(Path recording) throws IOException {
    current = !Tail.isBeingWritten(recording);
    try {
      Tail.follow(recording, window, () -> current = true);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private void print() {
    if (!current) {
      return;
    }
    window
        .profile()
        .filter(profile -> profile.totals().endMillis() > printedMillis)
        .ifPresent(
            profile -> {
              printedMillis = profile.totals().endMillis();
              try {
                out.write((TopReport.line(profile) + "\n").getBytes(StandardCharsets.UTF_8));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }
}
