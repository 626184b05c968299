package dev.tenure.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Eventually;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix;
import dev.tenure.it.harness.Matrix.OnOldestAndNewest;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.HotLoop;
import dev.tenure.it.portable.RegularLoop;
import dev.tenure.it.workload.Ledger;
import dev.tenure.it.workload.RushHour;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RetirementIT {
  /** Each collector on the newest JDK that has it, and G1 on all the others. */
  static Stream<Arguments> loops() {
    return Stream.concat(
        Matrix.newestPairs()
            .filter(pair -> !List.of(Collector.G1, Collector.EPSILON).contains(pair.get()[1])),
        Jdk.all().stream().map(jdk -> Arguments.of(jdk, Collector.G1)));
  }

  @ParameterizedTest(name = "{0}, {1}")
  @MethodSource("loops")
  void aHotLoopStopsAllocatingAndIsCaughtWhenItStartsKeeping(Jdk jdk, Collector collector)
      throws InterruptedException {
    try (Fork fork =
        Jvm.on(jdk)
            .collector(collector)
            .flags("-Xmx512m", "-Xmn64m")
            .agent("file=loop.tenure")
            // Until JDK 8's JIT has caught up with Tenure's start, it compiles with no profile.
            .start(HotLoop.class, jdk.feature() == 8 ? 1500 : 0)) {
      String outcome = fork.awaitLine("loop ");
      assertThat(outcome).startsWith("loop allocates nothing");

      long start = System.nanoTime();
      Report report;
      long millis;
      do {
        Thread.sleep(200);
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
        .anyMatch(site -> site.get("survivedBytes").asLong() + site.get("liveBytes").asLong() > 0);
  }

  /** The control: it is the probes that make this loop allocate, and retiring that ends it. */
  @Test
  void withRetireOffTheLoopGoesOnAllocating() {
    Run run = Jvm.on(Jdk.recent().get(0)).agent("retire=off").run(HotLoop.class, 0).succeeded();

    assertThat(run.stdout()).startsWith("loop still allocates");
    assertThat(noteKinds(run.report())).doesNotContain("retired");
  }

  /** Without JFR the sites have no true shares, but their margins must still cover the truth. */
  @OnOldestAndNewest
  void sitesThatStillAllocateWhenRetiredKeepTheirTrueShares(Jdk jdk) {
    Run run =
        Jvm.on(jdk)
            .collector(Collector.G1)
            .flags("-Xmx512m")
            .agent()
            .run(RegularLoop.class, 8000)
            .succeeded();
    Report report = run.report();

    assertThat(noteKinds(report)).contains("retired");
    assertThat(Ledger.parse(run.stdout()))
        .hasSize(3)
        .allSatisfy(
            (type, truth) ->
                assertThat(report.sum("allocatedBytes", "RegularLoop.round", type))
                    .as("%s in %s", type, report)
                    .isCloseTo(
                        truth.get("allocatedBytes").doubleValue(),
                        within(
                            jdk.feature() >= 17
                                ? 0.1 * truth.get("allocatedBytes")
                                : report.sum("margin/allocatedBytes", "RegularLoop.round", type))));
  }

  /** Re-arming discards compiled code, just when the program needs it most. */
  @Test
  void aRiseInLoadIsNotTakenForAChangeOfWays() throws InterruptedException {
    try (Fork fork =
        Jvm.on(Jdk.current()).flags("-Xmx256m").agent("file=x.tenure").start(RushHour.class)) {
      Path file = fork.folder().resolve("x.tenure");
      Eventually.holds(() -> Report.of(file).sum("inferredBytes", "RushHour.serve") > 0);
      // Past the second burst, after which JFR rests for longer than the rush takes to be noticed.
      Thread.sleep(2500);
      fork.send("");
      Report report = fork.awaitExit().succeeded().report();

      assertThat(noteKinds(report)).contains("retired");
      assertThat(report.json().get("notes").toString()).doesNotContain("begun to allocate");
    }
  }

  private static List<String> noteKinds(Report report) {
    return report.json().get("notes").findValuesAsText("kind");
  }
}
