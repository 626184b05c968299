package dev.tenure.it.collectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.harness.Report;
import dev.tenure.it.portable.ThreadPerTask;
import org.junit.jupiter.api.Tag;

/** JDK 8 forgets what a thread allocated when it ends. */
@Tag("sturdy")
class EndedThreadsIT {
  @OnEveryJdk
  void whatTheyAllocatedIsInTheTotal(Jdk jdk) {
    Report report =
        Jvm.on(jdk)
            .collector(Collector.SERIAL)
            .flags("-Xms64m", "-Xmx64m")
            .agent()
            .run(ThreadPerTask.class)
            .succeeded()
            .report();

    assertThat(report.number("totals/allocatedBytes"))
        .as("%s", report)
        .isCloseTo(ThreadPerTask.BYTES, withinPercentage(10));
  }
}
