package dev.tenure.cli.live;

import dev.tenure.cli.report.TopReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/**
 * A full screen that follows a recording until the user quits, and leaves the terminal as it was.
 */
public final class ScreenView {
  private static final int WINDOW_INTERVALS = 10;
  private static final long KEY_WAIT_MILLIS = 150;
  private static final String QUIT_KEYS = "qQ\u0003\u0004";

  private final Terminal terminal;
  private final Window window = new Window(WINDOW_INTERVALS, () -> {});
  private final AtomicBoolean quit = new AtomicBoolean();
  private final AtomicBoolean resized = new AtomicBoolean(true);
  private final AtomicReference<@Nullable IOException> failure = new AtomicReference<>();
  private volatile boolean current;

  private ScreenView(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Empty unless both stdin and stdout are a terminal that can be drawn on. */
  public static Optional<ScreenView> open() throws IOException {
    Terminal terminal =
        TerminalBuilder.builder()
            .provider("exec")
            .systemOutput(TerminalBuilder.SystemOutput.SysOut)
            .dumb(true)
            .build();
    if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
      terminal.close();
      return Optional.empty();
    }
    return Optional.of(new ScreenView(terminal));
  }

  public void show(Path recording) throws IOException {
    Thread reader = new Thread(() -> read(recording), "tenure-tail");
    reader.setDaemon(true);
    reader.start();
    terminal.handle(Terminal.Signal.INT, signal -> quit.set(true));
    terminal.handle(Terminal.Signal.WINCH, signal -> resized.set(true));
    Attributes before = terminal.enterRawMode();
    terminal.puts(Capability.enter_ca_mode);
    terminal.puts(Capability.cursor_invisible);
    Thread restorer = new Thread(() -> restore(before));
    Runtime.getRuntime().addShutdownHook(restorer);
    try (Terminal closing = terminal) {
      try {
        drawUntilQuit(reader, closing.reader());
      } finally {
        Runtime.getRuntime().removeShutdownHook(restorer);
        restore(before);
      }
    }
    IOException cause = failure.get();
    if (cause != null) {
      throw cause;
    }
  }

  private void read(Path recording) {
    try {
      Tail.follow(recording, window, () -> current = true);
      current = true;
    } catch (IOException e) {
      failure.set(e);
      quit.set(true);
    }
  }

  private void drawUntilQuit(Thread reader, NonBlockingReader keys) throws IOException {
    List<String> shown = List.of();
    Size size = terminal.getSize();
    while (!quit.get()) {
      if (resized.getAndSet(false)) {
        size = terminal.getSize();
        shown = List.of();
      }
      int columns = size.getColumns() > 0 ? size.getColumns() : 80;
      int rows = size.getRows() > 0 ? size.getRows() : 24;
      String state = reader.isAlive() ? "q quits" : "ended, q quits";
      List<String> lines =
          window
              .profile()
              .filter(unused -> current)
              .map(profile -> TopReport.screen(profile, state, columns, rows))
              .orElse(
                  List.of(
                      reader.isAlive()
                          ? "Waiting for the first second. q quits"
                          : "The recording is empty. q quits"));
      if (!lines.equals(shown)) {
        draw(lines);
        shown = lines;
      }
      int key = keys.read(KEY_WAIT_MILLIS);
      if (key == NonBlockingReader.EOF || (key >= 0 && QUIT_KEYS.indexOf(key) >= 0)) {
        quit.set(true);
      }
    }
  }

  private void draw(List<String> lines) {
    for (int row = 0; row < lines.size(); row++) {
      terminal.puts(Capability.cursor_address, row, 0);
      terminal.puts(row == lines.size() - 1 ? Capability.clr_eos : Capability.clr_eol);
      terminal.writer().print(lines.get(row));
    }
    terminal.flush();
  }

  private void restore(Attributes before) {
    terminal.puts(Capability.cursor_normal);
    terminal.puts(Capability.exit_ca_mode);
    terminal.flush();
    terminal.setAttributes(before);
  }
}
