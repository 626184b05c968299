package dev.tenure.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Matrix.OnRecentJdksAndCopyingCollectors;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.HotLoop;
import dev.tenure.it.workload.Ledger;
import dev.tenure.it.workload.RegularLoop;
import java.util.List;
import org.junit.jupiter.api.Test;

class RetirementIT {
  @OnRecentJdksAndCopyingCollectors
  void aHotLoopStopsAllocatingAndIsCaughtWhenItStartsKeeping(Jdk jdk, Collector collector) {
    try (Fork fork =
        Jvm.on(jdk)
            .collector(collector)
            .flags("-Xmx512m", "-Xmn64m")
            .agent("file=loop.tenure")
            .start(HotLoop.class)) {
      String outcome = fork.awaitLine("loop ");
      assertThat(outcome).startsWith("loop allocates nothing");

      long start = System.nanoTime();
      Report report;
      long millis;
      do {
        report = Report.of(fork.folder().resolve("loop.tenure"));
        millis = (System.nanoTime() - start) / 1_000_000;
      } while (!showsKeeping(report) && millis < 10_000);
      System.out.println(outcome + ", keeping reported after ms " + millis);

      assertThat(showsKeeping(report)).as("%s", report).isTrue();
      assertThat(noteKinds(report)).containsSubsequence("retired", "rearmed");
    }
  }

  private static boolean showsKeeping(Report report) {
    return report.sites("HotLoop$Vector.plus").stream()
        .anyMatch(site -> site.get("survivedBytes").asLong() > 0);
  }

  /** The control: it is the probes that make this loop allocate, and retiring that ends it. */
  @Test
  void withRetireOffTheLoopGoesOnAllocating() {
    Run run = Jvm.on(Jdk.recent().get(0)).agent("retire=off").run(HotLoop.class).succeeded();

    assertThat(run.stdout()).startsWith("loop still allocates");
    assertThat(noteKinds(run.report())).doesNotContain("retired");
  }

  @OnRecentJdks
  void sitesThatStillAllocateWhenRetiredKeepTheirTrueShares(Jdk jdk) {
    Run run =
        Jvm.on(jdk)
            .collector(Collector.G1)
            .flags("-Xmx512m")
            .agent()
            .run(RegularLoop.class, 8000)
            .succeeded();
    Report report = run.report();

    assertThat(report.sum("inferredBytes", "RegularLoop.round")).isPositive();
    assertThat(Ledger.parse(run.stdout()))
        .hasSize(3)
        .allSatisfy(
            (type, truth) ->
                assertThat(report.sum("allocatedBytes", "RegularLoop.round", type))
                    .as("%s in %s", type, report)
                    .isCloseTo(truth.get("allocatedBytes").doubleValue(), withinPercentage(10)));
  }

  private static List<String> noteKinds(Report report) {
    return report.json().get("notes").findValuesAsText("kind");
  }
}
