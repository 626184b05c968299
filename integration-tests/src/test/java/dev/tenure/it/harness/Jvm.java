package dev.tenure.it.harness;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Describes a JVM to fork.
 *
 * <pre>{@code
 * Run run = Jvm.on(jdk).collector(G1).flags("-Xmx64m").agent("retire=off").run(Main.class, 20);
 * run.report().sum("promotedBytes", "Main.fill");
 * }</pre>
 */
public final class Jvm {
  private final Jdk jdk;
  private final List<String> flags = new ArrayList<>();
  private final Set<String> classPath = new LinkedHashSet<>();
  private String label;
  private Path folder;
  private Duration timeout = Duration.ofMinutes(2);
  private boolean logsGc = true;

  private Jvm(Jdk jdk) {
    this.jdk = jdk;
    this.label = "jdk" + jdk.feature();
  }

  public static Jvm on(Jdk jdk) {
    return new Jvm(jdk);
  }

  /** The jar or folder that a class came from. */
  public static Path locationOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  public Jvm collector(Collector collector) {
    label += "-" + collector;
    return flags(collector.flagsOn(jdk));
  }

  public Jvm flags(String... more) {
    flags.addAll(List.of(more));
    return this;
  }

  /** Adds the shipped jar as an agent, with exactly these options. */
  public Jvm agent(String... options) {
    label += "-agent";
    String joined = String.join(",", options);
    return flags("-javaagent:" + Tenure.JAR + (joined.isEmpty() ? "" : "=" + joined));
  }

  /** Adds to the class path, which otherwise holds only the main class's jar or folder. */
  public Jvm classPath(Path... entries) {
    Stream.of(entries).map(Path::toString).forEach(classPath::add);
    return this;
  }

  /** Works in this folder instead of a new one. */
  public Jvm in(Path workingFolder) {
    folder = workingFolder;
    return this;
  }

  /** Limits each wait, for a line or for the end. */
  public Jvm timeout(Duration limit) {
    timeout = limit;
    return this;
  }

  public Jvm withoutGcLog() {
    logsGc = false;
    return this;
  }

  /** Runs to the end. Any exit status is accepted: see {@link Run#succeeded}. */
  public Run run(Class<?> main, Object... args) {
    return start(main, args).awaitExit();
  }

  public Fork start(Class<?> main, Object... args) {
    classPath(locationOf(main));
    return launch(List.of(main.getName()), args);
  }

  /** Starts what is not a class of ours, such as {@code -jar FILE} or {@code -m MODULE}. */
  public Fork launch(List<String> program, Object... args) {
    Path logs = Folders.create(label);
    List<String> command = new ArrayList<>(List.of(jdk.java().toString()));
    if (logsGc) {
      command.addAll(GcLog.flags(jdk, logs));
    }
    command.addAll(flags);
    if (!classPath.isEmpty()) {
      command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath)));
    }
    command.addAll(program);
    Stream.of(args).map(String::valueOf).forEach(command::add);
    return new Fork(command, folder == null ? logs : folder, logs, timeout);
  }
}
