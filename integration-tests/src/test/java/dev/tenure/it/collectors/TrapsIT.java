package dev.tenure.it.collectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.GcLog;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Pause;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.workload.Alternation;
import dev.tenure.it.workload.Deaf;
import dev.tenure.it.workload.Turnover;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Programs that have led other profilers to wrong figures. */
@Tag("sturdy")
class TrapsIT {
  @Test
  void smallAndLargeArraysInAFixedCycleGetEqualBytes() {
    Report report = Jvm.on(Jdk.current()).agent().run(Alternation.class).succeeded().report();
    double truth = (double) Alternation.ROUNDS * Alternation.ROUND_BYTES;

    for (String frame : List.of("Alternation.small", "Alternation.large")) {
      double margin = report.sum("margin/allocatedBytes", frame, "byte[]");
      assertThat(margin).as("%s in %s", frame, report).isLessThan(truth / 4);
      assertThat(report.sum("allocatedBytes", frame, "byte[]"))
          .as("%s in %s", frame, report)
          .isCloseTo(truth, within(2 * margin));
    }
  }

  @Test
  void oldSpaceThatShrinksInYoungCollectionsMakesNoFigureNegative() {
    Run run =
        Jvm.on(Jdk.current())
            .collector(Collector.G1)
            .flags("-Xms192m", "-Xmx192m", "-Xmn16m", "-XX:MaxTenuringThreshold=1")
            .flags("-XX:InitiatingHeapOccupancyPercent=25", "-XX:-G1UseAdaptiveIHOP")
            .agent()
            .run(Turnover.class)
            .succeeded();
    Report report = run.report();

    assertThat(run.gcLog().pauses(Pause.Kind.MIXED)).as("%s", run).isNotEmpty();
    for (String part : List.of("totals", "generations", "collections", "sites")) {
      assertThat(report.json().required(part).toString()).doesNotContainPattern("[:,\\[]-\\d");
    }
    assertThat(report.json().at("/totals/promotedIsLowerBound").asBoolean()).isTrue();
    assertThat(report.number("totals/promotedBytes"))
        .isStrictlyBetween(0.0, report.number("totals/allocatedBytes"));
  }

  @Test
  void collectionsThatAreNeverAnnouncedAreCountedAndCalledMissed() {
    Run run =
        Jvm.on(Jdk.current())
            .collector(Collector.SERIAL)
            .flags("-Xms128m", "-Xmn8m")
            .agent()
            .run(Deaf.class)
            .succeeded();
    Report report = run.report();
    GcLog log = run.gcLog();

    assertThat(report.number("collections/young/count")).isEqualTo(log.youngCount());
    assertThat(report.number("collections/old/count")).isEqualTo(Deaf.FULL_COLLECTIONS);
    // Tenure listened first, so it may hear of one before the thread is held up.
    double recorded = log.pauses().size() - report.number("collections/earlier");
    assertThat(report.number("collections/missed")).isBetween(recorded - 2, recorded);
    assertThat(report.json().get("caveats").toString()).contains("sent no notification");
  }
}
