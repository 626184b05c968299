package dev.tenure.it.harm;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Native;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryCollector;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.ordeal.Ordeals;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No crash, hang or stray output. With -Dtenure.crowds, threads come in their full numbers. */
@Tag("sturdy")
class OrdealsIT {
  private static final int NATIVE_THREADS = 20;
  private static final boolean CROWDS = Boolean.getBoolean("tenure.crowds");

  private static Report undergo(Jvm jvm, Jdk jdk, List<String> ordeals) {
    if (jdk.feature() >= 24) {
      jvm.flags("--enable-native-access=ALL-UNNAMED");
    }
    Run run =
        jvm.flags("-Djdk.virtualThreadScheduler.parallelism=2")
            .classPath(Jvm.locationOf(Native.class))
            .withoutGcLog()
            .timeout(Duration.ofMinutes(CROWDS ? 10 : 3))
            .run(Ordeals.class, ordeals.toArray())
            .succeeded();
    Report report = run.report();

    assertThat(run.stdout().lines()).isEqualTo(ordeals);
    assertThat(run.stderr().lines()).allMatch(line -> line.contains("UseConcMarkSweepGC"));
    assertThat(report.json().get("complete").asBoolean()).isTrue();
    assertThat(report.sites())
        .extracting(site -> site.path("frame").asText())
        .noneMatch(frame -> frame.matches("dev.tenure.(recorder|launcher).*|org.objectweb.*"));
    return report;
  }

  @Tag("tools")
  @OnEveryCollector
  void withEveryObjectSampled(Jdk jdk, Collector collector) {
    List<String> ordeals =
        new ArrayList<>(List.of("overflow=2", "platform=" + (CROWDS ? 2000 : 200)));
    if (jdk.feature() >= 21) {
      ordeals.add("virtual=" + (CROWDS ? 100_000 : 1000));
    }
    int works = ordeals.stream().mapToInt(each -> Integer.parseInt(each.split("=", 2)[1])).sum();
    boolean collects = collector != Collector.EPSILON;
    if (collects) {
      ordeals.add("full=1");
    }
    // Last, since the threads that JNA starts would die of a full heap.
    ordeals.add("native=" + NATIVE_THREADS);
    int heap = collects ? (CROWDS ? 768 : 64) : (CROWDS ? 10_240 : 2048);

    Report report =
        undergo(
            Jvm.on(jdk).collector(collector).flags("-Xmx" + heap + "m").agent("exact", "quiet"),
            jdk,
            ordeals);

    // No thread is passed over for being new. Samples are lost while ring or heap is full.
    assertThat(report.sum("allocatedObjects", "Ordeals.work", "long[]"))
        .isBetween(0.95 * works, (double) works + NATIVE_THREADS);
  }

  static Stream<Jdk> withVirtualThreads() {
    return Jdk.all().stream().filter(jdk -> jdk.feature() >= 21);
  }

  @Tag("tools")
  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("withVirtualThreads")
  void inFullNumbers(Jdk jdk) {
    undergo(
        Jvm.on(jdk).flags("-Xmx512m", "-Xmn32m").agent("quiet"),
        jdk,
        List.of("platform=2000", "virtual=100000"));
  }
}
