package dev.tenure.cli.attach;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Units;
import dev.tenure.recorder.hotspot.PerfCounters;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A JVM of this user's, as seen from outside: through /proc and the counters that it publishes. */
public final class Target {
  private static final Path PROC = Path.of("/proc");

  private final long pid;
  final Proc proc;
  final PerfCounters counters;

  private Target(long pid, Proc proc) throws IOException {
    this.pid = pid;
    this.proc = proc;
    counters = new PerfCounters(ByteBuffer.wrap(publishedCounters()));
  }

  /** Throws a {@link Refusal} that says what the process is instead. */
  public static Target of(long pid) throws IOException {
    return of(pid, PROC);
  }

  static Target of(long pid, Path procs) throws IOException {
    Proc self = self(procs);
    try {
      Proc proc = new Proc(procs.resolve(Long.toString(pid)));
      if (!proc.processId().equals(Long.toString(pid))) {
        throw new Refusal(
            "%d is a thread of process %s: give that PID".formatted(pid, proc.processId()));
      } else if (proc.state().equals("Z")) {
        throw new Refusal("process %d has ended".formatted(pid));
      } else if (!proc.user().equals(self.user())) {
        throw new Refusal(
            "process %d belongs to user %s: run tenure as that user, with sudo -u '#%s'"
                .formatted(pid, proc.user(), proc.user()));
      } else if (!proc.group().equals(self.group())) {
        throw new Refusal(
            "process %d runs in group %s, and a JVM lets only its own group attach: use sudo -g '#%s'"
                .formatted(pid, proc.group(), proc.group()));
      } else if (!proc.hasLoadedJvm()) {
        throw new Refusal(
            proc.name().equals("java")
                ? Reachability.stillStarting(pid)
                : "process %d (%s) is not a JVM. `tenure list` shows those that are"
                    .formatted(pid, proc.name()));
      }
      return new Target(pid, proc);
    } catch (NoSuchFileException e) {
      throw new Refusal("there is no process %d. `tenure list` shows your JVMs".formatted(pid));
    } catch (AccessDeniedException e) {
      throw new Refusal(
          "no permission to read %s, as when java has capabilities set: start it with -javaagent"
              .formatted(e.getFile()));
    }
  }

  /** All but the one that asks, by PID. */
  public static List<Target> all() throws IOException {
    String self = self(PROC).processId();
    List<Target> found = new ArrayList<>();
    try (Stream<Path> entries = Files.list(PROC)) {
      for (String name : entries.map(entry -> entry.getFileName().toString()).toList()) {
        try {
          if (name.matches("\\d+") && !name.equals(self)) {
            found.add(of(Long.parseLong(name)));
          }
        } catch (Refusal | IOException notOneOfOurs) {
          // Most processes are not.
        }
      }
    }
    found.sort(Comparator.comparing(Target::pid));
    return found;
  }

  private static Proc self(Path procs) throws IOException {
    if (!Files.exists(procs.resolve("self"))) {
      throw new Refusal(
          "running JVMs can be reached only on Linux. Elsewhere, start the JVM with -javaagent");
    }
    return new Proc(procs.resolve("self"));
  }

  /** Empty under -XX:-UsePerfData or -XX:+PerfDisableSharedMem. */
  private byte[] publishedCounters() throws IOException {
    Path temporary = proc.resolve(Path.of("/tmp"));
    try (Stream<Path> folders =
        Files.isDirectory(temporary) ? Files.list(temporary) : Stream.empty()) {
      Optional<Path> file =
          folders
              .filter(folder -> folder.getFileName().toString().startsWith("hsperfdata_"))
              .map(folder -> folder.resolve(proc.innerPid()))
              .filter(path -> Files.isRegularFile(path) && Files.isReadable(path))
              .max(Comparator.comparing(path -> path.toFile().lastModified()));
      return file.isPresent() ? Files.readAllBytes(file.get()) : new byte[0];
    }
  }

  public long pid() {
    return pid;
  }

  /** Empty if it is not published, as are the collector and the heap. */
  public String jdk() {
    return counters.text("java.property.java.version");
  }

  /** As in 17. Zero if unknown. */
  public int feature() {
    return Units.jdkFeature(jdk());
  }

  public String collector() {
    String policy = counters.text("sun.gc.policy.name");
    String first =
        counters.text("sun.gc.collector.0.name") + counters.text("sun.gc.collector.2.name");
    return switch (policy) {
      case "GarbageFirst" -> "G1";
      case "Copy:MSC" -> "Serial";
      case "ParScav:MSC" -> "Parallel";
      case "ParNew:CMS" -> "CMS";
      default -> first.startsWith("Z") ? "ZGC" : first.replaceFirst(" .*", "");
    };
  }

  /** Sums a counter, such as {@code used}, over the spaces of the heap. */
  public long heapBytes(String counter) {
    return Stream.of("0.space.0", "0.space.1", "0.space.2", "1.space.0")
        .mapToLong(space -> Math.max(0, counters.get("sun.gc.generation." + space + "." + counter)))
        .sum();
  }

  /** The main class or jar. Its arguments may hold secrets. */
  public String program() {
    String first = counters.text("sun.rt.javaCommand").split(" ", 2)[0];
    return first.isEmpty() ? proc.name() : first.substring(first.lastIndexOf('/') + 1);
  }

  public boolean isRecording() throws IOException {
    return proc.threadNames().contains("tenure-recorder");
  }

  /** A path by which a file of the JVM's can be opened here: the same one, if it means the same. */
  public Path fromHere(Path inJvm) throws IOException {
    return sharesFolderOf(inJvm) ? inJvm : proc.resolve(inJvm);
  }

  boolean sharesFolderOf(Path file) throws IOException {
    Path folder = file.resolveSibling(".");
    Path theirs = proc.resolve(folder);
    return Files.exists(folder) && Files.exists(theirs) && Files.isSameFile(folder, theirs);
  }
}
