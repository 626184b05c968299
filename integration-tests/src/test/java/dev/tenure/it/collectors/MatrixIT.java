package dev.tenure.it.collectors;

import static dev.tenure.it.harness.Pause.Kind.CONCURRENT_CYCLE;
import static dev.tenure.it.harness.Pause.Kind.FULL;
import static dev.tenure.it.harness.Pause.Kind.YOUNG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.GcLog;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix;
import dev.tenure.it.harness.Matrix.OnEveryCollector;
import dev.tenure.it.harness.Matrix.OnEveryJdkAndCollector;
import dev.tenure.it.harness.Pause;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.Shop;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The VM's figures as Tenure reports them, against the GC log. */
class MatrixIT {
  private static final int TICKS = 150;
  private static final int RECEIPTS = 1500;
  private static final int CARTS = 1500;

  @OnEveryJdkAndCollector
  void agreesWithTheGcLog(Jdk jdk, Collector collector) {
    check(jdk, collector);
  }

  /** Compact headers came with JDK 25, and need compressed class pointers. */
  @OnEveryCollector
  void agreesWithOtherPointersAndHeaders(Jdk jdk, Collector collector) {
    check(
        jdk,
        collector,
        "-XX:-UseCompressedOops",
        jdk.feature() >= 25 ? "-XX:+UseCompactObjectHeaders" : "-XX:-UseCompressedClassPointers");
  }

  /** Those whose concurrent work shares a counter with their full collections. */
  static Stream<Arguments> withFallbacks() {
    List<Collector> sharing =
        List.of(Collector.CMS, Collector.SHENANDOAH, Collector.GENERATIONAL_SHENANDOAH);
    return Matrix.everyPair().filter(pair -> sharing.contains(pair.get()[1]));
  }

  @ParameterizedTest(name = "{0}, {1}")
  @MethodSource("withFallbacks")
  void tellsFullCollectionsFromCycles(Jdk jdk, Collector collector) {
    Run run =
        Jvm.on(jdk)
            .collector(collector)
            .flags("-Xms56m", "-Xmx56m")
            .flags(
                collector == Collector.CMS
                    ? new String[] {
                      "-XX:CMSInitiatingOccupancyFraction=85", "-XX:+UseCMSInitiatingOccupancyOnly"
                    }
                    : new String[] {"-Xms256m", "-Xmx256m", "-XX:-ExplicitGCInvokesConcurrent"})
            .agent()
            .run(Shop.class, TICKS, RECEIPTS, CARTS)
            .succeeded();

    assertThat(run.gcLog().fullCount()).as("%s", run).isGreaterThanOrEqualTo(2);
    checkCounts(run, run.report(), run.gcLog());
  }

  private static void check(Jdk jdk, Collector collector, String... flags) {
    Run run =
        Jvm.on(jdk)
            .collector(collector)
            .flags(shapeOf(collector))
            .flags(flags)
            .agent("quiet")
            .run(Shop.class, TICKS, RECEIPTS, CARTS, restMillis(collector))
            .succeeded();
    assertThat(run.stderr().replaceAll(".*UseConcMarkSweepGC was deprecated.*\n", "")).isEmpty();
    Report report = run.report();
    GcLog log = run.gcLog();

    checkCounts(run, report, log);

    double paused =
        Stream.of("young", "old", "marking", "cycle")
            .mapToDouble(kind -> report.number("collections/" + kind + "/pauseMillis"))
            .sum();
    double logged = log.pauseMillis(Pause.Kind.values());
    System.out.printf("%s, %s: paused %.2f ms of %.2f%n", jdk, collector, paused, logged);
    assertThat(paused).as("%s", run).isCloseTo(logged, within(Math.max(2, 0.05 * logged)));

    if (log.youngCount() > 0) {
      assertThat(log.pauses(FULL)).as("the two that Shop asks for").hasSizeGreaterThanOrEqualTo(2);
      checkPromotion(report, log);
    } else if (collector != Collector.EPSILON) {
      assertThat(report.number("collections/cycle/percentiles/p50")).isStrictlyBetween(0.0, 1.0);
    }
    assertThat(report.sum("allocatedObjects", "Shop.printReceipt"))
        .as("%s", report)
        .isCloseTo(
            TICKS * RECEIPTS,
            within(2 * report.sum("margin/allocatedObjects", "Shop.printReceipt")));
    assertThat(report.number("totals/allocatedBytes"))
        .as("%s", report)
        .isCloseTo(TICKS * (RECEIPTS * 2016.0 + CARTS * 400), withinPercentage(3));
    CollectorTable.assertDescribes(report, report.site("Shop.openCart", "long[]"));
  }

  /**
   * A cycle that starts at the exit is in the log and not in the recording. ZGC goes on starting
   * them until the last allocation has left its average, which is over a second.
   */
  private static int restMillis(Collector collector) {
    return collector == Collector.ZGC || collector == Collector.GENERATIONAL_ZGC ? 1200 : 200;
  }

  private static void checkCounts(Run run, Report report, GcLog log) {
    assertThat(report.number("collections/young/count")).as("%s", run).isEqualTo(log.youngCount());
    assertThat(report.number("collections/old/count")).as("%s", run).isEqualTo(log.fullCount());
    assertThat(
            report.number("collections/marking/count") + report.number("collections/cycle/count"))
        .as("%s", run)
        .isEqualTo(log.pauses(CONCURRENT_CYCLE).size());
    assertThat(
            report.number("collections/concurrent/young")
                + report.number("collections/concurrent/old"))
        .as("%s", run)
        .isEqualTo(log.cycles());
  }

  private static void checkPromotion(Report report, GcLog log) {
    List<Pause> recorded =
        log.pauses(YOUNG, FULL).stream().skip((long) report.number("collections/earlier")).toList();
    double logged = (double) new GcLog(recorded, 0).oldGrowthBytes();
    double stated = report.number("totals/promotedBytes");
    System.out.printf(
        "  promoted %.1f MB: %.3f of it by the VM, %.3f by samples%n",
        logged / 1e6, stated / logged, report.sum("promotedBytes") / logged);
    assertThat(logged).isGreaterThan(40e6);
    assertThat(stated).as("%s", report).isCloseTo(logged, withinPercentage(10));
  }

  /** So that carts are promoted, old is marked, and no mixed collection hides promotion. */
  private static String[] shapeOf(Collector collector) {
    String copying = "-Xms256m -Xmx256m -Xmn64m -XX:MaxTenuringThreshold=1 ";
    String flags =
        switch (collector) {
          // Its counter misses the last 2 ms of a full collection, so the young ones copy more.
          case SERIAL -> copying + "-Xmn96m -XX:SurvivorRatio=1 -XX:MaxTenuringThreshold=2";
          case PARALLEL -> copying + "-XX:InitialTenuringThreshold=1 -XX:-UseAdaptiveSizePolicy";
          case CMS ->
              copying + "-XX:CMSInitiatingOccupancyFraction=15 -XX:+UseCMSInitiatingOccupancyOnly";
          case G1 ->
              copying
                  + "-XX:InitiatingHeapOccupancyPercent=12 -XX:+UnlockExperimentalVMOptions -XX:G1MixedGCLiveThresholdPercent=0";
          case EPSILON -> "-Xmx1g";
          default -> "-Xms192m -Xmx192m";
        };
    return flags.split(" ");
  }
}
