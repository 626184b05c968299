package dev.tenure.it.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tenure.it.harness.Matrix.OnRecentJdksAndCopyingCollectors;
import dev.tenure.it.workload.Echo;
import dev.tenure.it.workload.Hoarder;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The other tests trust the harness, so it is checked here with no agent involved. */
@Tag("sleepy")
class HarnessIT {
  @OnRecentJdksAndCopyingCollectors
  void gcLogAgreesWithWhatTheProgramKept(Jdk jdk, Collector collector) {
    Run run =
        Jvm.on(jdk)
            .collector(collector)
            .flags("-Xms256m", "-Xmx256m", "-Xmn16m")
            .run(Hoarder.class)
            .succeeded();
    GcLog log = run.gcLog();

    assertThat(log.fullCount()).as("%s", run).isEqualTo(1);
    assertThat(log.youngCount() + 1).as("%s", run).isEqualTo(Long.parseLong(run.stdout().trim()));
    assertThat(log.afterFirstFull().promotedBytes())
        .as("%s", run)
        .isCloseTo(Hoarder.KEPT_BYTES, withinPercentage(2));
    assertThat(log.pauseMillis(Pause.Kind.YOUNG)).isPositive();
    assertThat(log.oldWasteBytes() > 0).isEqualTo(collector == Collector.G1);
    assertThat(log.pauses().stream().anyMatch(pause -> pause.bytesByAge().containsKey(1)))
        .isEqualTo(collector != Collector.PARALLEL);
  }

  @Test
  void talksToAForkAndKillsIt() {
    try (Fork fork = Jvm.on(Jdk.current()).start(Echo.class)) {
      fork.send("skipped");
      fork.send("line 1");
      fork.send("line 2");

      assertThat(fork.awaitLine("line")).isEqualTo("line 1");
      assertThat(fork.awaitLine("line")).isEqualTo("line 2");
      assertThat(fork.kill().status()).isEqualTo(128 + 9);
    }
  }

  @Test
  void aTimeOutEndsTheForkAndNamesItsLogs() {
    try (Fork fork = Jvm.on(Jdk.current()).timeout(Duration.ofMillis(200)).start(Echo.class)) {
      assertThatThrownBy(() -> fork.awaitLine("never"))
          .hasMessageContaining(fork.folder().toString());
      assertThat(ProcessHandle.of(fork.pid())).isEmpty();
    }
  }
}
