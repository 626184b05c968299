package dev.tenure.it.collectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.GcLog;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.Buffers;
import dev.tenure.it.portable.BusyQueue;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The two cases in which a weak handle would change what the collector does. */
class DisturbanceIT {
  @OnEveryJdk
  void humongousArraysAreStillFreedByYoungCollections(Jdk jdk) {
    Run run =
        Jvm.on(jdk)
            .collector(Collector.G1)
            // With no shared archive, Tenure's own classes reach the first threshold of metaspace.
            .flags("-Xms256m", "-Xmx256m", "-Xmn48m", "-XX:MetaspaceSize=64m")
            .agent()
            .run(Buffers.class)
            .succeeded();

    // They add up to over twice the heap, so nothing else could have freed them.
    GcLog log = run.gcLog();
    assertThat(log.fullCount() + log.remarkAndCleanupCount()).as("%s", run).isZero();
    assertThat(run.report().sum("bornOldBytes", "Buffers.large")).isGreaterThan(2.0 * (256 << 20));
  }

  static Stream<Jdk> withGenerationalZgc() {
    return Jdk.all().stream().filter(Collector.GENERATIONAL_ZGC::existsOn);
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("withGenerationalZgc")
  void aBusyLinkedQueueNeverStalls(Jdk jdk) {
    Run run =
        Jvm.on(jdk)
            .collector(Collector.GENERATIONAL_ZGC)
            .flags("-Xms384m", "-Xmx384m")
            .agent()
            .run(BusyQueue.class, 5000)
            .succeeded();

    assertThat(contentOf(run.logs().resolve("gc.log").toFile()))
        .as("%s", run)
        .doesNotContain("Allocation Stall (", "(Allocation Stall)");
    assertThat(run.report().number("totals/allocatedBytes")).isGreaterThan(1.5 * (384 << 20));
  }
}
