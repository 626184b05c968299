package dev.tenure.it.harm;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.FullHeap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The recording outlasts a full heap, whether or not the application does. */
class FullHeapIT {
  private static Run run(Collector collector, String ending) {
    return Jvm.on(Jdk.current())
        .collector(collector)
        .flags("-Xmx32m")
        .agent("quiet")
        .run(FullHeap.class, ending);
  }

  @ParameterizedTest
  @CsvSource({"SERIAL", "G1"})
  void afterARecoveryTheBooksBalanceAndRecordingGoesOn(Collector collector) {
    Run run = run(collector, "recover").succeeded();
    Report report = run.report();

    assertThat(run.stderr()).isEmpty();
    assertThat(report.json().get("complete").asBoolean()).isTrue();
    assertThat(report.sum("liveBytes", "FullHeap.fill")).isZero();
    JsonNode kept = report.site("FullHeap.main", "long[]");
    assertThat(Math.abs(kept.get("liveObjects").asDouble() - FullHeap.KEPT_AFTERWARDS))
        .isLessThan(2.5 * kept.at("/margin/liveObjects").asDouble());
  }

  @ParameterizedTest
  @CsvSource({"SERIAL, die, 1", "G1, die, 1", "G1, exit, " + FullHeap.EXIT_STATUS})
  void aJvmThatEndsWithItsHeapFullLeavesAWholeRecording(
      Collector collector, String ending, int status) {
    Run run = run(collector, ending);
    Report report = run.report();

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.stderr()).doesNotContain("tenure");
    assertThat(report.json().get("complete").asBoolean()).isTrue();
    assertThat(report.sum("liveBytes", "FullHeap.fill")).isGreaterThan(10e6);
  }
}
