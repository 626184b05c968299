package dev.tenure.it.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.bench.work.SmallLeak;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.workload.BadHabits;
import dev.tenure.it.workload.LongCompile;
import dev.tenure.it.workload.LongQueries;
import dev.tenure.it.workload.Sessions;
import org.h2.Driver;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The kinds of finding that no demo shows, and real programs that deserve no leak. */
class FindingsIT {
  @Test
  void badHabitsAreNamed() {
    Fork habits = jvm().flags("-Xmx256m", "-Xmn32m").start(BadHabits.class);
    Fork copying =
        jvm()
            .flags("-Xmx256m", "-Xmn80m", "-XX:SurvivorRatio=1", "-XX:TargetSurvivorRatio=100")
            .start(Sessions.class, 10, 20);

    assertThat(Findings.of(copying.awaitExit().succeeded().report()))
        .containsExactly("survivor-copying Sessions.open");
    assertThat(Findings.of(habits.awaitExit().succeeded().report()))
        .containsExactly(
            "class-loader-leak BadHabits.deploy",
            "finalizer BadHabits$Resource.<init>",
            "explicit-gc");
  }

  @Test
  @Tag("tools")
  void aLeakOfAKilobyteASecondIsFoundAmidGigabytesOfChurn() {
    Run run = jvm().flags("-Xmx512m").run(SmallLeak.class, 1000).succeeded();

    assertThat(Findings.of(run.report())).containsExactly("leak SmallLeak.leak");
  }

  @Test
  void h2UnderASteadyLoadHasNoLeak() {
    for (int i = 0; i < Repeats.COUNT; i++) {
      Jvm jvm = Jvm.on(Jdk.current()).flags("-Xmx256m").classPath(Jvm.locationOf(Driver.class));
      assertNoLeak(jvm.agent().run(LongQueries.class, 12));
    }
  }

  @Test
  void aLongCompilationHasNoLeak() {
    for (int i = 0; i < Repeats.COUNT; i++) {
      Jvm jvm = Jvm.on(Jdk.current()).flags("-Xmx1g", "-Xmn32m").agent();
      assertNoLeak(jvm.run(LongCompile.class, 3, Folders.TARGET.resolve("real-sources")));
    }
  }

  private static void assertNoLeak(Run run) {
    Report report = run.succeeded().report();

    assertThat(report.json().at("/totals/oldExamined").asBoolean()).isTrue();
    assertThat(Findings.of(report)).as("%s", report).noneMatch(name -> name.contains("leak"));
  }

  private static Jvm jvm() {
    return Jvm.on(Jdk.current()).collector(Collector.SERIAL).agent();
  }
}
