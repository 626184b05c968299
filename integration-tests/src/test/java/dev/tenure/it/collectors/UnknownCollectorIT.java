package dev.tenure.it.collectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.Shop;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Without perf counters CMS cannot be read, and is treated as any unknown collector is. */
class UnknownCollectorIT {
  static Stream<Jdk> withCms() {
    return Jdk.all().stream().filter(Collector.CMS::existsOn).limit(1);
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("withCms")
  void getsAllocationsAndCollections(Jdk jdk) {
    Run run =
        Jvm.on(jdk)
            .collector(Collector.CMS)
            .flags("-Xms256m", "-Xmx256m", "-Xmn32m", "-XX:-UsePerfData")
            .agent()
            .run(Shop.class, 50, 1500, 100)
            .succeeded();
    Report report = run.report();

    assertThat(report.number("collections/unclassified/count"))
        .isEqualTo(run.gcLog().youngCount() + run.gcLog().fullCount());
    assertThat(report.json().at("/collections/young/pauseMillis").isNull()).isTrue();
    assertThat(report.json().at("/totals/promotedBytes").isNull()).isTrue();
    assertThat(report.sum("allocatedBytes", "Shop.printReceipt")).isGreaterThan(100e6);
  }
}
