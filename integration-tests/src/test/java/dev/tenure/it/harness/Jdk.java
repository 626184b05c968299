package dev.tenure.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed JDK. */
public record Jdk(int feature, Path home) {
  private static final Pattern VERSION = Pattern.compile(" version \"(?:1\\.)?(\\d+)");
  private static final Map<Path, Optional<Jdk>> ASKED = new ConcurrentHashMap<>();

  /** The JDK that runs the tests. */
  public static Jdk current() {
    return new Jdk(Runtime.version().feature(), Path.of(System.getProperty("java.home")));
  }

  /**
   * The current JDK, and one of each version in {@code -Dtenure.requireJdks=8,25}, oldest first.
   * Those come from {@code -Dtenure.jdks=PATH,PATH} or {@code /usr/lib/jvm}, and a missing one is a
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

  /** The current JDK and the newest of {@link #all}. Both can run a program compiled for 17. */
  public static List<Jdk> recent() {
    List<Jdk> all = all();
    return Stream.of(current(), all.get(all.size() - 1)).distinct().toList();
  }

  /** The JDK in this folder, if it holds one. Not every build has a release file to ask. */
  public static Optional<Jdk> at(Path home) {
    return Files.exists(home.resolve("bin/javac"))
        ? ASKED.computeIfAbsent(home, Jdk::ask)
        : Optional.empty();
  }

  private static Optional<Jdk> ask(Path home) {
    Matcher version =
        VERSION.matcher(
            Fork.start(home, home.resolve("bin/java"), "-version").awaitExit().stderr());
    return version.find()
        ? Optional.of(new Jdk(Integer.parseInt(version.group(1)), home))
        : Optional.empty();
  }

  private static Stream<Path> homes() {
    return Stream.concat(
        listed("tenure.jdks").map(Path::of),
        Stream.ofNullable(new File("/usr/lib/jvm").listFiles())
            .flatMap(Stream::of)
            .sorted()
            .map(File::toPath));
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
