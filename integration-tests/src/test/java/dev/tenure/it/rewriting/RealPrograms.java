package dev.tenure.it.rewriting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the module {@code real-programs} has built and fetched, and how two runs are compared. */
public final class RealPrograms {
  static final Path PROJECT = Folders.TARGET.getParent().getParent();
  static final Path BUILT = PROJECT.resolve("real-programs/target");

  private RealPrograms() {}

  /** Starts the Spring Boot application, which prints the answer to each order and ends. */
  public static Fork shop(Jvm jvm, int orders) {
    return jvm.launch(List.of("-jar", BUILT.resolve("shop.jar").toString()), orders);
  }

  /** The jars whose names match. */
  static Path[] jars(String pattern) throws IOException {
    try (Stream<Path> files = Files.list(BUILT.resolve("lib"))) {
      Path[] found =
          files
              .filter(file -> file.getFileName().toString().matches("(" + pattern + ")\\.jar"))
              .sorted()
              .toArray(Path[]::new);
      assertThat(found).as("jars named %s", pattern).isNotEmpty();
      return found;
    }
  }

  public static void assertSameOutput(Run plain, Run profiled) {
    assertThat(profiled.status()).as("status of %s", profiled).isEqualTo(plain.status());
    assertThat(profiled.stdout()).as("stdout of %s", profiled).isEqualTo(plain.stdout());
    assertThat(profiled.stderr().lines().filter(line -> !line.startsWith("tenure: recording to")))
        .as("stderr of %s", profiled)
        .containsExactlyElementsOf(plain.stderr().lines().toList());
  }

  /** Returns how many class files each run left in its folder. */
  public static int assertSameClasses(Run plain, Run profiled) throws IOException {
    List<Path> classes = filesIn(plain.folder(), ".class");
    assertThat(filesIn(profiled.folder(), ".class")).isEqualTo(classes);
    for (Path file : classes) {
      assertThat(profiled.folder().resolve(file))
          .hasSameBinaryContentAs(plain.folder().resolve(file));
    }
    return classes.size();
  }

  public static List<Path> filesIn(Path root, String suffix) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(file -> file.toString().endsWith(suffix))
          .map(root::relativize)
          .sorted()
          .toList();
    }
  }
}
