package dev.tenure.it.bench;

import static org.assertj.core.api.Assertions.contentOf;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.Steady;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The programs that {@code tune} is tried on, each with flags that suit it badly. */
public enum Tuned {
  PREMATURE("-Xms192m -Xmx192m -Xmn24m -XX:SurvivorRatio=22", "PrematurePromotion"),
  CACHE("-Xms192m -Xmx192m -Xmn24m", "ExpiringCache"),
  JACKSON("-Xms192m -Xmx192m -Xmn16m", ""),
  SESSIONS("-Xms192m -Xmx192m -Xmn32m", ""),
  // Compiling these two with C2 takes more CPU than a busy machine has to spare.
  H2("-Xms192m -Xmx192m -Xmn16m -XX:TieredStopAtLevel=1", ""),
  LUCENE("-Xms128m -Xmx128m -Xmn12m -XX:TieredStopAtLevel=1", "");

  private static final int SECONDS = 16;

  /** A run that fell behind had another allocation rate, and so measures nothing. */
  private static final int ATTEMPTS = 3;

  final String flags;
  private final String demo;

  Tuned(String flags, String demo) {
    this.flags = flags;
    this.demo = demo;
  }

  /** When the steady work began in a recording. The first full collection marks it. */
  long setUpMillis(Run recorded) {
    return demo.isEmpty()
        ? Pattern.compile("\"kind\":\"full\".*?\"startMillis\":(\\d+)")
            .matcher(contentOf(recorded.recording().toFile()))
            .results()
            .mapToLong(full -> Long.parseLong(full.group(1)) + 500)
            .findFirst()
            .orElseThrow()
        : 0;
  }

  Run run(Jvm jvm) {
    if (demo.isEmpty()) {
      Stream.of(System.getProperty("java.class.path").split(":", -1))
          .map(Path::of)
          .forEach(jvm::classPath);
      return Stream.generate(() -> jvm.run(Steady.class, name(), SECONDS).succeeded())
          .limit(ATTEMPTS)
          .filter(run -> run.stdout().contains(Steady.ON_TIME))
          .findFirst()
          .orElseThrow(
              () ->
                  new AssertionError("the machine is too busy for " + this + " to keep its pace"));
    }
    try (FileSystem jar = FileSystems.newFileSystem(Tenure.JAR)) {
      Path demos = Folders.create("demos").resolve("demos.jar");
      jvm.classPath(Files.copy(jar.getPath("tenure-private/demos.jar"), demos));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return jvm.launch(List.of("dev.tenure.demo." + demo)).awaitExit().succeeded();
  }
}
