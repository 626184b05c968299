package dev.tenure.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.contentOf;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.awaitility.core.ConditionTimeoutException;

/** A process that has been started. Its output goes to files, so it never blocks on a pipe. */
public final class Fork implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(10);

  static {
    // A test that fails or is interrupted must leave nothing running.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> killBelow(ProcessHandle.current())));
  }

  private final Process process;
  private final Path folder;
  private final Path logs;
  private final Duration timeout;
  private int linesRead;

  Fork(List<String> command, Path folder, Path logs, Duration timeout) {
    this.folder = folder;
    this.logs = logs;
    this.timeout = timeout;
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(logs.resolve("stdout.log").toFile())
            .redirectError(logs.resolve("stderr.log").toFile());
    // Each of these would add flags, and a line on stderr.
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .forEach(builder.environment()::remove);
    try {
      Files.write(logs.resolve("command.log"), command);
      process = builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts any program, working in the folder. */
  public static Fork start(Path folder, Object... command) {
    List<String> words = Stream.of(command).map(String::valueOf).toList();
    return new Fork(
        words,
        folder,
        Folders.create(Path.of(words.get(0)).getFileName().toString()),
        Duration.ofMinutes(2));
  }

  public long pid() {
    return process.pid();
  }

  /** The working folder. */
  public Path folder() {
    return folder;
  }

  /** Writes a line to stdin. */
  public void send(String line) {
    try {
      process.getOutputStream().write((line + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw failure("could not be sent '" + line + "'", e);
    }
  }

  /** Waits for the next line of stdout that starts with the prefix, and returns it whole. */
  public String awaitLine(String prefix) {
    try {
      return await()
          .pollInSameThread()
          .dontCatchUncaughtExceptions()
          .pollDelay(Duration.ZERO)
          .pollInterval(POLL)
          .atMost(timeout)
          .until(() -> nextLine(prefix), Optional::isPresent)
          .orElseThrow();
    } catch (ConditionTimeoutException e) {
      throw failure("did not print '" + prefix + "' within " + timeout, e);
    }
  }

  /** Sends an empty line, and returns the number in the answer {@code NAME NUMBER}. */
  public long askFor(String name) {
    send("");
    return Long.parseLong(awaitLine(name).substring(name.length() + 1));
  }

  private Optional<String> nextLine(String prefix) {
    boolean ended = !process.isAlive();
    String text = log("stdout.log");
    List<String> wholeLines = text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    while (linesRead < wholeLines.size()) {
      String line = wholeLines.get(linesRead++);
      if (line.startsWith(prefix)) {
        return Optional.of(line);
      }
    }
    if (ended) {
      throw failure("ended without printing '" + prefix + "'", null);
    }
    return Optional.empty();
  }

  /** Stops every thread of the process until {@link #resume}. Its clocks run on. */
  public void pause() {
    signal("STOP");
  }

  public void resume() {
    signal("CONT");
  }

  private void signal(String name) {
    try {
      // The pid of a process that has ended may be someone else's by now.
      if (!process.isAlive()
          || new ProcessBuilder("sh", "-c", "kill -" + name + " " + pid()).start().waitFor() != 0) {
        throw failure("could not be sent SIG" + name, null);
      }
    } catch (IOException | InterruptedException e) {
      throw failure("could not be sent SIG" + name, e);
    }
  }

  /** Closes stdin and waits for the end. */
  public Run awaitExit() {
    try {
      process.getOutputStream().close();
      if (!process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
        throw failure("did not end within " + timeout, null);
      }
    } catch (IOException | InterruptedException e) {
      throw failure("could not be waited for", e);
    }
    return new Run(process.exitValue(), log("stdout.log"), log("stderr.log"), folder, logs);
  }

  /** Sends SIGTERM, which lets shutdown hooks run, and waits for the end. */
  public Run terminate() {
    process.toHandle().destroy();
    // Closing stdin first would race the signal in a program that ends with its input.
    process.onExit().completeOnTimeout(process, timeout.toMillis(), TimeUnit.MILLISECONDS).join();
    return awaitExit();
  }

  /** Sends SIGKILL and waits for the end. */
  public Run kill() {
    close();
    return awaitExit();
  }

  @Override
  public void close() {
    killBelow(process.toHandle());
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }

  private static void killBelow(ProcessHandle parent) {
    parent.descendants().forEach(ProcessHandle::destroyForcibly);
  }

  private String log(String name) {
    return contentOf(logs.resolve(name).toFile(), UTF_8);
  }

  private AssertionError failure(String what, Throwable cause) {
    close();
    return new AssertionError(
        "The fork %s. Logs: %s%n%s".formatted(what, logs, log("stderr.log")), cause);
  }
}
