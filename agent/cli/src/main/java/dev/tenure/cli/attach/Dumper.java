package dev.tenure.cli.attach;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenure.analysis.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Has a JVM dump its heap where this process can read it. No agent is loaded for that. */
public final class Dumper {
  private final Target target;

  /** Throws a {@link Refusal}, and leaves the JVM untouched, if it cannot be reached. */
  public Dumper(Target target) throws IOException {
    Reachability.checkListener(target);
    this.target = target;
  }

  /** The folder itself if the JVM can be told to write there, or else one in its own /tmp. */
  public Path reachable(Path folder) throws IOException {
    Path absolute = folder.toAbsolutePath().normalize();
    // The JVM reads quotes and % in a name as its own, and may not share this process's encoding.
    return absolute.toString().matches("[ -~&&[^\"'%\\\\]]*")
            && target.sharesFolderOf(absolute.resolve("any"))
        ? absolute
        : new Mailbox(target).folder();
  }

  /** What the JVM calls a file below a {@link #reachable} folder. */
  public Path inJvm(Path file) {
    Path top = Path.of("/");
    Path theirTop = target.proc.resolve(top);
    return file.startsWith(theirTop) ? top.resolve(theirTop.relativize(file)) : file;
  }

  public void write(Path file) throws IOException, InterruptedException {
    Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
    if (!Files.isExecutable(jcmd)) {
      throw new Refusal(
          "a dump needs jcmd, and there is no %s: run tenure on a JDK".formatted(jcmd));
    }
    Process process =
        new ProcessBuilder(
                jcmd.toString(),
                Long.toString(target.pid()),
                "GC.heap_dump",
                "\"" + inJvm(file) + "\"")
            .redirectErrorStream(true)
            .start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    // Its status is zero even when the JVM could not write.
    if (process.waitFor() != 0 || !said.contains("Heap dump file created")) {
      throw new Refusal(
          "JVM %d made no dump: %s"
              .formatted(
                  target.pid(), said.replaceAll("\\s+at .*", "").strip().replace('\n', ' ')));
    }
  }
}
