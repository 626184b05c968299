package dev.tenure.it.harm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryCollector;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.PlainChurn;
import org.junit.jupiter.api.Tag;

/** The JDK prints a failed assertion if a class is loaded just when the heap is full. */
@Tag("sturdy")
class LateLoadingIT {
  @OnEveryCollector
  void followingCollectionsLoadsNoClass(Jdk jdk, Collector collector) {
    assumeTrue(collector != Collector.EPSILON, "Epsilon has no collections");
    Run run =
        Jvm.on(jdk)
            .collector(collector)
            .flags("-Xmx64m", "-verbose:class")
            .withoutGcLog()
            .agent("quiet", "retire=off")
            .run(PlainChurn.class)
            .succeeded();

    assertThat(run.stdout())
        .containsSubsequence(PlainChurn.First.class.getName(), PlainChurn.Last.class.getName());
    assertThat(
            run.stdout()
                .lines()
                .dropWhile(line -> !line.contains(PlainChurn.First.class.getName()))
                .takeWhile(line -> !line.contains(PlainChurn.Last.class.getName()))
                // No agent is told of a lambda's class.
                .filter(line -> !line.contains("Lambda")))
        .noneMatch(line -> line.matches(".* (dev.tenure.recorder|java.util.(stream|regex)).*"));
  }
}
