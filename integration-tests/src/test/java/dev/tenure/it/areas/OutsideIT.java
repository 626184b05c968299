package dev.tenure.it.areas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.harness.Matrix.OnOldestAndNewest;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.Outside;
import dev.tenure.it.portable.PluginLoader;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;

/** The figures for the memory outside the heap, against known amounts and the VM's own tools. */
@Tag("sturdy")
class OutsideIT {
  @OnEveryJdk
  void eachAreaMatchesWhatTheProgramTook(Jdk jdk) throws IOException {
    try (Fork fork =
        Jvm.on(jdk)
            .collector(Collector.SERIAL)
            .flags("-Xmx64m", "-XX:NativeMemoryTracking=summary", "-XX:MaxDirectMemorySize=9m")
            .flags("-XX:-UseDynamicNumberOfCompilerThreads", "-XX:+IgnoreUnrecognizedVMOptions")
            .agent("strings", "file=run.tenure", "metrics=0")
            .start(Outside.class)) {
      fork.awaitLine("started");
      Path file = fork.folder().resolve("run.tenure");
      // The first command starts a thread.
      jcmd(jdk, fork, "VM.version");
      awaitIntervals(file, 2);
      double stacksBefore = stackBytes(jdk, fork);
      JsonNode before =
          Report.of(Files.copy(file, file.resolveSibling("before"))).json().get("memory");

      fork.send("");
      fork.awaitLine("taken");
      double stacksAfter = stackBytes(jdk, fork);
      awaitIntervals(file, 2);
      String heapInfo = jcmd(jdk, fork, jdk.feature() < 11 ? "GC.heap_info" : "VM.metaspace");
      String codeCache = jdk.feature() < 11 ? "" : jcmd(jdk, fork, "Compiler.codecache");
      String counters = jcmd(jdk, fork, "PerfCounter.print");
      JsonNode after =
          Report.of(Files.copy(file, file.resolveSibling("after"))).json().get("memory");
      String scrape = scrape(fork);
      JsonNode atExit = fork.awaitExit().succeeded().report().json().get("memory");

      assertThat(gain(before, after, "/threads")).isEqualTo(Outside.THREADS);
      assertThat(gain(before, after, "/areas/5/usedBytes"))
          .isCloseTo(stacksAfter - stacksBefore, withinPercentage(2));
      assertThat(gain(before, after, "/directBuffers")).isEqualTo(Outside.BUFFERS);
      assertThat(gain(before, after, "/areas/3/usedBytes"))
          .isEqualTo(Outside.BUFFERS * Outside.BUFFER_BYTES);
      assertThat(after.at("/areas/3/maxBytes").asLong()).isEqualTo(9 << 20);
      assertThat(after.at("/mappedBuffers").asLong()).isOne();
      assertThat(after.at("/areas/4/usedBytes").asLong()).isEqualTo(Outside.MAPPED_BYTES);
      // The collection also takes out what start-up left there.
      assertThat(gain(before, atExit, "/internedStrings"))
          .isCloseTo(Outside.STRINGS, withinPercentage(10));
      assertThat(after.at("/pendingFinalization").asInt())
          .isGreaterThanOrEqualTo(Outside.FINALIZABLE - 1);
      assertLoaders(after);
      assertThat(sum(scrape, "tenure_area_used_bytes\\{area=\"mapped-buffers\"} (.*)"))
          .isEqualTo(Outside.MAPPED_BYTES);
      assertThat(sum(scrape, "(?m)^tenure_classes_unloaded_total (.*)"))
          .isGreaterThanOrEqualTo(Outside.LOADERS);

      assertThat(after.at("/classes").asDouble())
          .isCloseTo(
              sum(counters, "java.cls.(?:sharedL|l)oadedClasses=(\\d+)")
                  - sum(counters, "java.cls.unloadedClasses=(\\d+)"),
              withinPercentage(2));
      assertThat(after.at("/areas/0/usedBytes").asDouble())
          .isCloseTo(metaspaceBytes(jdk, heapInfo), withinPercentage(3));
      if (jdk.feature() >= 11) {
        assertThat(after.at("/areas/2/usedBytes").asDouble())
            .isCloseTo(
                1024 * sum(codeCache, "(?m)^CodeHeap.* used=(\\d+)Kb max_used"),
                withinPercentage(10));
      }
    }
  }

  private static String scrape(Fork fork) throws IOException {
    Matcher said =
        Pattern.compile("metrics at (\\S+)")
            .matcher(Files.readString(fork.folder().resolve("stderr.log")));
    assertThat(said.find()).isTrue();
    try (InputStream in =
        URI.create(said.group(1)).toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static void assertLoaders(JsonNode memory) {
    List<JsonNode> tree = memory.get("loaders").valueStream().toList();
    int place =
        tree.stream()
            .map(node -> node.get("type").asText())
            .toList()
            .indexOf(PluginLoader.class.getName());
    JsonNode plugins = tree.get(place);
    assertThat(tree.get(place - 1).get("type").asText()).endsWith("Outside$Host");
    assertThat(plugins.get("depth").asInt())
        .as("under boot, platform, application and host")
        .isEqualTo(4);
    assertThat(plugins.get("loaders").asInt()).isEqualTo(Outside.LOADERS);
    assertThat(plugins.get("collected").asInt()).isEqualTo(Outside.LOADERS);
    assertThat(plugins.get("classes").asInt()).isEqualTo(Outside.LOADERS);
    assertThat(plugins.get("classFileBytes").asInt())
        .isEqualTo(Outside.LOADERS * PluginLoader.CLASS_FILE.length);
    assertThat(memory.get("classesUnloaded").asInt()).isGreaterThanOrEqualTo(Outside.LOADERS);
  }

  private static double metaspaceBytes(Jdk jdk, String answer) {
    if (jdk.feature() < 11) {
      return 1024 * sum(answer, "Metaspace +used (\\d+)K");
    }
    Matcher both = Pattern.compile("Both:.*?([\\d.]+) MB \\( ?>?\\d+%\\) used").matcher(answer);
    assertThat(both.find()).as(answer).isTrue();
    return Double.parseDouble(both.group(1)) * (1 << 20);
  }

  /** Biased locking, which only JDK 8 and 11 have by default, would bring pauses of its own. */
  @OnOldestAndNewest
  void safepointsAreCountedAndReadingAddsNone(Jdk jdk) throws IOException {
    try (Fork fork =
        Jvm.on(jdk)
            .collector(Collector.SERIAL)
            .withoutGcLog()
            .flags("-Xmx64m", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions")
            .flags(
                "-XX:GuaranteedSafepointInterval=0",
                jdk.feature() < 15 ? "-XX:-UseBiasedLocking" : "-Xss1m")
            .flags(jdk.feature() < 11 ? "-XX:+PrintGCApplicationStoppedTime" : "-Xlog:safepoint")
            .agent("file=run.tenure")
            .start(Outside.class)) {
      fork.awaitLine("started");
      Path file = fork.folder().resolve("run.tenure");
      awaitIntervals(file, 1);
      fork.send("");
      fork.awaitLine("taken");
      awaitIntervals(file, 1);
      Path log = fork.folder().resolve("stdout.log");
      String busy = Files.readString(log);
      awaitIntervals(file, 2);
      assertThat(Files.readString(log).substring(busy.length()))
          .as("pauses of an idle program")
          .isEmpty();

      Run run = fork.awaitExit().succeeded();
      JsonNode safepoints = run.report().json().at("/memory/safepoints");
      // The recording begins a moment before the program does.
      String logged = busy.substring(busy.indexOf("started"));
      String total = jdk.feature() < 17 ? "were stopped: ([\\d.]+) seconds" : "Total: (\\d+) ns";
      double loggedMillis = sum(logged, total) * (jdk.feature() < 17 ? 1e3 : 1e-6);
      long count = Pattern.compile(total).matcher(logged).results().count();
      assertThat(safepoints.get("count").asLong()).isPositive().isBetween(count - 1, count + 1);
      assertThat(safepoints.get("millis").asDouble()).isCloseTo(loggedMillis, withinPercentage(20));
      assertThat(safepoints.get("reachMillis").asDouble()).isPositive().isLessThan(loggedMillis);
    }
  }

  private static void awaitIntervals(Path recording, int more) throws IOException {
    long wanted = intervals(recording) + more;
    await().atMost(Duration.ofMinutes(1)).until(() -> intervals(recording) >= wanted);
  }

  private static long intervals(Path recording) throws IOException {
    return Files.readAllLines(recording).stream()
        .filter(line -> line.contains("\"interval\"") && line.endsWith("]}"))
        .count();
  }

  private static double gain(JsonNode before, JsonNode after, String figure) {
    assertThat(before.at(figure).isNumber() && after.at(figure).isNumber()).as(figure).isTrue();
    return after.at(figure).asDouble() - before.at(figure).asDouble();
  }

  private static double stackBytes(Jdk jdk, Fork fork) {
    return 1024 * sum(jcmd(jdk, fork, "VM.native_memory"), "stack: reserved=(\\d+)KB");
  }

  private static String jcmd(Jdk jdk, Fork fork, String command) {
    return Fork.start(
            fork.folder(),
            jdk.home().resolve("bin/jcmd"),
            "-J-XX:TieredStopAtLevel=1",
            fork.pid(),
            command)
        .awaitExit()
        .succeeded()
        .stdout();
  }

  private static double sum(String text, String regex) {
    List<MatchResult> found = Pattern.compile(regex).matcher(text).results().toList();
    assertThat(found).as("%s in %s", regex, text).isNotEmpty();
    return found.stream().mapToDouble(match -> Double.parseDouble(match.group(1))).sum();
  }
}
