package dev.tenure.it.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed JDK. */
public record Jdk(int feature, Path home) {
  private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(?:1\\.)?(\\d+)");

  /** The JDK that runs the tests. */
  public static Jdk current() {
    return new Jdk(Runtime.version().feature(), Path.of(System.getProperty("java.home")));
  }

  /**
   * The current JDK, and one of each version in {@code -Dtenure.requireJdks=17,25}. Those come from
   * {@code -Dtenure.jdks=PATH,PATH} or else from {@code /usr/lib/jvm}, and a missing one is a
   * failure.
   */
  public static List<Jdk> all() {
    Map<Integer, Jdk> found = new TreeMap<>(Map.of(current().feature, current()));
    List<Integer> required = listed("tenure.requireJdks").map(Integer::valueOf).toList();
    homes()
        .flatMap(home -> at(home).stream())
        .filter(jdk -> required.contains(jdk.feature))
        .forEach(jdk -> found.putIfAbsent(jdk.feature, jdk));
    assertThat(found.keySet())
        .as("versions of the JDKs found; name more with -Dtenure.jdks=PATH,PATH")
        .containsAll(required);
    return List.copyOf(found.values());
  }

  /** The JDK in this folder, if it holds one. */
  public static Optional<Jdk> at(Path home) {
    Path release = home.resolve("release");
    if (!Files.exists(release) || !Files.exists(home.resolve("bin/javac"))) {
      return Optional.empty();
    }
    Matcher version = VERSION.matcher(contentOf(release.toFile()));
    return version.find()
        ? Optional.of(new Jdk(Integer.parseInt(version.group(1)), home))
        : Optional.empty();
  }

  private static Stream<Path> homes() {
    if (listed("tenure.jdks").findAny().isPresent()) {
      return listed("tenure.jdks").map(Path::of);
    }
    return Stream.ofNullable(new File("/usr/lib/jvm").listFiles())
        .flatMap(Stream::of)
        .sorted()
        .map(File::toPath);
  }

  private static Stream<String> listed(String property) {
    return Stream.of(System.getProperty(property, "").split(",")).filter(item -> !item.isBlank());
  }

  public Path java() {
    return home.resolve("bin/java");
  }

  @Override
  public String toString() {
    return "JDK " + feature;
  }
}
