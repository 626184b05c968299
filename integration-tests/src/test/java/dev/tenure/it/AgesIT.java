package dev.tenure.it;

import static dev.tenure.it.workload.Staircase.MEGABYTE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdksAndCopyingCollectors;
import dev.tenure.it.harness.Pause;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.workload.Ledger;
import dev.tenure.it.workload.Staircase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;

/** Single objects, against what the VM itself says of them. */
@Tag("sturdy")
class AgesIT {
  private static final int THRESHOLD = 4;

  private static Jvm whiteBox(Jdk jdk, Collector collector) {
    return Jvm.on(jdk)
        .collector(collector)
        .flags(
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:+WhiteBoxAPI",
            "-Xbootclasspath/a:" + Jvm.locationOf(Staircase.class))
        .flags(
            "-Xms512m",
            "-Xmx512m",
            "-Xmn96m",
            "-XX:SurvivorRatio=2",
            "-XX:G1HeapRegionSize=4m",
            "-XX:MetaspaceSize=128m")
        .flags(
            "-XX:-UseAdaptiveSizePolicy",
            "-XX:InitialTenuringThreshold=" + THRESHOLD,
            "-XX:MaxTenuringThreshold=" + THRESHOLD)
        .agent("exact");
  }

  @OnRecentJdksAndCopyingCollectors
  void agesAndGenerationsAreTheVms(Jdk jdk, Collector collector) {
    Run run = whiteBox(jdk, collector).run(Staircase.class).succeeded();
    Report report = run.report();
    Map<String, Map<String, Long>> truth = Ledger.parse(run.stdout());
    List<Integer> youngAges = new ArrayList<>();

    truth.forEach(
        (type, vm) -> {
          JsonNode site = report.site("Staircase.make", type);
          boolean old = site.get("promotedBytes").asLong() > 0;
          int age = site.get("survivedToAge").size();
          assertThat(old).as("%s is old, in %s", type, report).isEqualTo(vm.get("old") == 1);
          assertThat(site.get("copiedBytes").asLong()).isEqualTo(age * (MEGABYTE + 16L));
          if (old) {
            assertThat(site.get("promotedAtAge").fieldNames())
                .toIterable()
                .containsExactly("" + THRESHOLD);
            assertThat(site.get("promotedByAgeBytes").asLong()).isEqualTo(MEGABYTE + 16);
          } else {
            youngAges.add(age);
          }
        });

    assertThat(truth).hasSize(7);
    assertThat(youngAges).containsExactly(4, 3, 2, 1);
    // Parallel keeps no table of ages.
    if (collector != Collector.PARALLEL) {
      List<Pause> young = run.gcLog().pauses(Pause.Kind.YOUNG);
      Map<Integer, Long> table = young.get(young.size() - 1).bytesByAge();
      assertThat(table.keySet().stream().filter(age -> table.get(age) >= MEGABYTE))
          .containsExactlyInAnyOrderElementsOf(youngAges);
    }
  }

  @OnRecentJdksAndCopyingCollectors
  void anArrayTooLargeForEdenIsBornOld(Jdk jdk, Collector collector) {
    Run run = whiteBox(jdk, collector).run(Staircase.class, "huge").succeeded();
    Report report = run.report();

    assertThat(Ledger.parse(run.stdout()).get("boolean[]")).containsEntry("old", 1L);
    assertThat(report.sum("bornOldBytes", "Staircase.makeHuge")).isEqualTo(70 * MEGABYTE + 16);
    assertThat(report.sum("bornOldBytes", "Staircase.make")).isZero();
  }
}
