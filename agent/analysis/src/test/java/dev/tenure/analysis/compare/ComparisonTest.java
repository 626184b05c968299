package dev.tenure.analysis.compare;

import static dev.tenure.analysis.Allocator.FOREVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.analysis.Allocator;
import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Simulation;
import dev.tenure.analysis.compare.Change.Flow;
import dev.tenure.analysis.finding.Diagnosis;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private final Allocator catalogue =
      new Allocator("a.Prices.load:1")
          .perSecond(time -> time < 1 ? 30_000 : 0)
          .living(FOREVER)
          .sampled(0.01);

  private static Allocator sessions(String frame, double perSecond) {
    return new Allocator(frame).perSecond(perSecond).living(3).sampled(0.01);
  }

  @Test
  void anotherDrawOfAnotherLengthWithMovedLinesIsNoChange() {
    Simulation older = new Simulation(10, catalogue, sessions("a.Carts.lambda$open$3:48", 2000));
    Simulation newer = new Simulation(30, catalogue, sessions("a.Carts.lambda$open$12:90", 2000));

    // Six rates at three standard errors each: chance alone shows about once in a hundred.
    assertThat(IntStream.range(0, 100).filter(seed -> !compare(older, newer, seed).isEmpty()))
        .hasSizeLessThanOrEqualTo(2);
  }

  @Test
  void aDoubledRateIsCaughtAtItsSite() {
    Simulation older = new Simulation(20, sessions("a.Carts.open:48", 2000));
    Simulation newer = new Simulation(20, sessions("a.Carts.open:50", 4000));

    for (int seed = 0; seed < 30; seed++) {
      assertThat(compare(older, newer, seed).changes())
          .filteredOn(change -> change.flow() == Flow.PROMOTED && change.difference() > 0)
          .extracting(Change::subject)
          .containsExactly("whole JVM", "Carts.open byte[]");
    }
  }

  @Test
  void aLeakIsNewOnlyIfTheOlderRecordingRuledItOut() {
    Allocator garbage = new Allocator("a.Feed.watch:1").of("a.Watcher", 24);
    Allocator leak = new Allocator("a.Feed.watch:1").of("a.Watcher", 24).living(FOREVER);
    Simulation leaking = new Simulation(20, leak);

    assertThat(compare(new Simulation(20, garbage), leaking, 1).newLeaks()).hasSize(1);
    assertThat(compare(leaking, new Simulation(20, garbage), 1).goneLeaks()).hasSize(1);
    assertThat(compare(new Simulation(5, leak), leaking, 1).newLeaks()).isEmpty();
  }

  @Test
  void unrelatedProgramsAreRefused() {
    Simulation other = new Simulation(5, new Allocator("b.Other.run:1"));

    assertThatThrownBy(() -> compare(new Simulation(5, catalogue), other, 1))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("no class in common");
  }

  private static Comparison compare(Simulation older, Simulation newer, int seed) {
    return Comparison.of(new Diagnosis(older.run(seed)), new Diagnosis(newer.run(-1 - seed)), 0.25);
  }

  @Test
  void aLeakOfLoadersWithNoSiteIsCompared() {
    Simulation healthy = new Simulation(20, catalogue);
    Simulation leaking = new Simulation(20, catalogue).leakingLoadersAfter(0);

    assertThat(compare(healthy, leaking, 1).newLeaks()).hasSize(1);
    assertThat(compare(leaking, healthy, 1).goneLeaks()).hasSize(1);
    assertThat(compare(leaking, leaking, 1).newLeaks()).isEmpty();
  }
}
