package dev.tenure.cli;

import dev.tenure.analysis.Refusal;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program under the agent, on this process's own stdin, stdout and stderr. Until it is
 * closed, Ctrl-C ends only the program, so that the report can still be printed.
 */
final class RecordedRun implements AutoCloseable {
  private static final Set<String> LAUNCHERS = Set.of("java", "javaw");

  /** These take the JVM's options after {@code -J}. */
  private static final Set<String> JDK_TOOLS = Set.of("javac", "javadoc", "jar", "jdeps", "jlink");

  private final CountDownLatch closed = new CountDownLatch(1);
  private @Nullable Scratch scratch;
  private volatile @Nullable Process process;

  RecordedRun() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::holdExit, "tenure-exit"));
  }

  /** A private folder that outlasts Ctrl-C, since the report may be read from it. */
  Path scratch() throws IOException {
    if (scratch == null) {
      scratch = new Scratch(Scratch.SYSTEM_FOLDER);
    }
    return scratch.path;
  }

  Process start(List<String> command, FileName recording, boolean collectsAtExit)
      throws IOException {
    if (recording.pattern().contains("\"")) {
      throw new Refusal(recording.pattern() + ": the agent cannot take a name with a \" in it");
    }
    List<String> words = new ArrayList<>(command);
    words.add(
        1,
        "%s-javaagent:%s=quiet,gc=%b,file=\"%s\""
            .formatted(
                optionPrefix(command.get(0)),
                agentJar(ownJar()),
                collectsAtExit,
                recording.pattern()));
    try {
      Process started = new ProcessBuilder(words).inheritIO().start();
      process = started;
      return started;
    } catch (IOException e) {
      throw new IOException(command.get(0) + ": no such program, or no permission to run it", e);
    }
  }

  private static String optionPrefix(String program) {
    String name = new File(program).getName().toLowerCase(Locale.ROOT).replace(".exe", "");
    if (name.endsWith(".jar")) {
      throw new Refusal(
          "%s is not java. Give the whole command: java -jar %1$s".formatted(program));
    } else if (!LAUNCHERS.contains(name) && !JDK_TOOLS.contains(name)) {
      throw new Refusal(
          "%s is not java. To record the JVMs that it starts, set JAVA_TOOL_OPTIONS=-javaagent:%s"
              .formatted(program, ownJar()));
    }
    return LAUNCHERS.contains(name) ? "" : "-J";
  }

  /** The JVM takes the first {@code =} for the start of the options, so such a jar is copied. */
  Path agentJar(Path jar) throws IOException {
    return jar.toString().contains("=")
        ? Files.copy(jar, scratch().resolve("tenure.jar"), StandardCopyOption.REPLACE_EXISTING)
        : jar;
  }

  static Path ownJar() {
    return Path.of(
        URI.create(Main.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  private void holdExit() {
    try {
      // Ctrl-C reaches the program too. A signal to this process alone is passed on.
      Process running = process;
      if (running != null && !running.waitFor(500, TimeUnit.MILLISECONDS)) {
        running.destroy();
      }
      closed.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    try {
      if (scratch != null) {
        scratch.close();
      }
    } finally {
      closed.countDown();
    }
  }
}
