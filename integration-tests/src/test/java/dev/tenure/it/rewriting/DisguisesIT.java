package dev.tenure.it.rewriting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Report;
import dev.tenure.it.portable.Disguises;
import dev.tenure.it.workload.Concatenation;
import java.util.List;
import org.junit.jupiter.api.Tag;

/** Allocation that has no NEW, against the VM's count in a run with no agent. */
@Tag("sturdy")
class DisguisesIT {
  private static final int ROUNDS = 3_000_000;

  @OnEveryJdk
  void eachWayIsCountedOnceColdAndCompiled(Jdk jdk) {
    assertCounted(jdk, Disguises.class);
  }

  @OnRecentJdks
  void soIsConcatenationByMethodHandles(Jdk jdk) {
    assertCounted(jdk, Concatenation.class);
  }

  private static void assertCounted(Jdk jdk, Class<?> program) {
    List<String> truth = jvm(jdk).run(program, ROUNDS).succeeded().stdout().lines().toList();
    Report report = jvm(jdk).agent("retire=off").run(program, ROUNDS).succeeded().report();

    assertThat(truth).isNotEmpty();
    assertSoftly(
        softly -> {
          for (String line : truth) {
            String frame = program.getSimpleName() + "." + line.split(" ", -1)[0];
            double bytes = Double.parseDouble(line.split(" ", -1)[1]);
            // Twice the margin leaves nothing to chance. A half tells once from never or twice.
            double slack = 2 * report.sum("margin/allocatedBytes", frame) + 0.03 * bytes;
            softly
                .assertThat(report.sum("allocatedBytes", frame))
                .as("%s in %s", frame, report)
                .isCloseTo(bytes, within(Math.min(slack, bytes / 2)));
          }
        });
  }

  /** What the JIT would remove or fuse is another matter, which retirement deals with. */
  private static Jvm jvm(Jdk jdk) {
    return Jvm.on(jdk)
        .classPath(Jvm.locationOf(Disguises.class))
        .flags("-Xmx128m", "-XX:-DoEscapeAnalysis", "-XX:-OptimizeStringConcat");
  }
}
