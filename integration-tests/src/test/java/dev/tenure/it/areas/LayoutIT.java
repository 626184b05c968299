package dev.tenure.it.areas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnOldestAndNewest;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.Shapes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.ClassLayout;

/**
 * Header, fields and padding against JOL, for seeded random hierarchies and some of the JDK's
 * classes.
 */
@Tag("sturdy")
class LayoutIT {
  /** The means of what JOL found. */
  private record Truth(double sizeBytes, double headerBytes, double fieldBytes) {}

  private record Result(Map<String, Truth> jol, Map<String, JsonNode> reported) {}

  private static final int CLASSES = 300;
  private static final List<String> FIELD_TYPES =
      List.of(
          "boolean", "byte", "char", "short", "int", "float", "long", "double", "Object", "int[]");
  private static final String COMPACT = "-XX:+UseCompactObjectHeaders";
  private static final String WIDE = "-XX:-UseCompressedOops";

  private static Path classes;

  @BeforeAll
  static void generate() throws IOException {
    Random random = new Random(5);
    StringBuilder source = new StringBuilder("public class R {\n");
    for (int i = 0; i < CLASSES; i++) {
      String parent = i < 10 || random.nextInt(3) == 0 ? "Object" : "C" + random.nextInt(i);
      source.append(
          "public static class C%d extends %s { static long unused;".formatted(i, parent));
      for (int field = random.nextInt(6); field > 0; field--) {
        source.append(
            " %s f%d;".formatted(FIELD_TYPES.get(random.nextInt(FIELD_TYPES.size())), field));
      }
      source.append("}\n");
    }
    classes = Folders.create("shapes");
    Path file = Files.writeString(classes.resolve("R.java"), source + "}");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "--release", "8", file.toString()))
        .isZero();
  }

  @OnOldestAndNewest
  void matchesJolWithAndWithoutCompressedPointers(Jdk jdk) {
    assertMatches(run(jdk));
    // JDK 25 warns that the second of these is going.
    assertMatches(run(jdk, WIDE, jdk.feature() < 25 ? "-XX:-UseCompressedClassPointers" : WIDE));
  }

  @Test
  void predictsWhatCompactHeadersSave() {
    List<Jdk> all = Jdk.all();
    Jdk newest = all.get(all.size() - 1);
    assumeTrue(newest.feature() >= 25, "compact headers need JDK 25");
    assertPredicts(run(all.get(0)), run(newest, COMPACT));
    assertPredicts(
        run(newest, WIDE, "-XX:ObjectAlignmentInBytes=16"),
        run(newest, WIDE, "-XX:ObjectAlignmentInBytes=16", COMPACT));
  }

  private static void assertPredicts(Result usual, Result compact) {
    assertMatches(usual);
    assertMatches(compact);
    compact
        .jol()
        .forEach(
            (type, truth) -> {
              // The JDK's classes have other fields in other versions.
              if (!type.startsWith("java.")) {
                assertThat(usual.reported().get(type).get("compactSizeBytes").asDouble())
                    .as(type)
                    .isCloseTo(truth.sizeBytes(), within(0.01));
              }
              assertThat(compact.reported().get(type).get("compactSavingBytes").asLong(-1))
                  .as(type)
                  .isZero();
            });
  }

  private static void assertMatches(Result result) {
    assertThat(result.jol()).hasSizeGreaterThan(CLASSES);
    result
        .jol()
        .forEach(
            (type, truth) -> {
              JsonNode reported = result.reported().get(type);
              assertThat(reported).as(type).isNotNull();
              assertThat(reported.get("sizeBytes").asDouble())
                  .as(type)
                  .isCloseTo(truth.sizeBytes(), within(0.01));
              assertThat(reported.get("fieldBytes").asDouble())
                  .as(type)
                  .isCloseTo(truth.fieldBytes(), within(0.01));
              if (!type.endsWith("[]")) {
                assertThat(reported.get("headerBytes").asDouble())
                    .as(type)
                    .isEqualTo(truth.headerBytes());
              }
            });
  }

  private static Result run(Jdk jdk, String... flags) {
    Object[] names = IntStream.range(0, CLASSES).mapToObj(i -> "R$C" + i).toArray();
    Jvm jvm =
        Jvm.on(jdk)
            .collector(Collector.SERIAL)
            .flags(flags)
            .flags(
                "-Xms512m",
                "-Xmn400m",
                "-XX:TieredStopAtLevel=1",
                "-Djol.skipHotspotSAAttach=true",
                "-Djol.skipDynamicAttach=true")
            .classPath(classes, Jvm.locationOf(ClassLayout.class));
    // Apart, since JOL is slow when each of its objects is sampled.
    Run measured = jvm.run(Shapes.class, names).succeeded();
    Run recorded =
        jvm.flags("-Dunmeasured=true").agent("exact").run(Shapes.class, names).succeeded();
    Map<String, Truth> jol = new TreeMap<>();
    measured
        .stdout()
        .lines()
        .filter(line -> line.startsWith("jol "))
        .map(line -> line.split(" "))
        .collect(Collectors.groupingBy(words -> words[1]))
        .forEach(
            (type, lines) ->
                jol.put(type, new Truth(mean(lines, 2), mean(lines, 3), mean(lines, 4))));
    return new Result(
        jol,
        recorded
            .report()
            .json()
            .get("types")
            .valueStream()
            .collect(Collectors.toMap(type -> type.get("type").asText(), type -> type)));
  }

  private static double mean(List<String[]> lines, int column) {
    return lines.stream()
        .mapToDouble(words -> Double.parseDouble(words[column]))
        .average()
        .orElseThrow();
  }
}
