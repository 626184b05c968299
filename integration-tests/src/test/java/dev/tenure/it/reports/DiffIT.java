package dev.tenure.it.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.Sessions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiffIT {
  @Test
  void anotherRunIsNoChangeAndDoubledPromotionAlwaysIs() {
    List<String> falseAlarms = new ArrayList<>();
    for (int i = 0; i < Repeats.COUNT; i++) {
      List<Fork> forks = Stream.of(5, 5, 10).map(DiffIT::sessions).toList();
      List<Path> files =
          forks.stream().map(fork -> fork.awaitExit().succeeded().recording()).toList();

      String same = tenure("diff", files.get(0), files.get(1)).succeeded().stdout();
      if (!same.equals("No change beyond the margins.\n")) {
        falseAlarms.add(same);
      }
      assertThat(tenure("diff", files.get(0), files.get(2)).succeeded().stdout())
          .containsPattern("promoted +Sessions.open byte\\[] .* \\+\\d+%");
      assertThat(tenure("check", files.get(2), "--baseline", files.get(0)).status()).isOne();
    }

    System.out.printf("False alarms in %d tries: %s%n", Repeats.COUNT, falseAlarms);
    assertThat(falseAlarms).hasSizeLessThanOrEqualTo(Repeats.COUNT / 10);
  }

  /** Every session outlives two collections and is promoted, so promotion follows the argument. */
  private static Fork sessions(int megabytesPerSecond) {
    return Jvm.on(Jdk.current())
        .collector(Collector.G1)
        .flags("-Xms256m", "-Xmx256m", "-Xmn16m", "-XX:MaxTenuringThreshold=1")
        .agent()
        .start(Sessions.class, 6, megabytesPerSecond);
  }

  private static Run tenure(String command, Path recording, Object... more) {
    Object[] args = Stream.concat(Stream.of(command, recording), Stream.of(more)).toArray();
    return Tenure.run(recording.getParent(), args);
  }
}
