package dev.tenure.analysis.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tenure.analysis.Allocator;
import dev.tenure.analysis.Simulation;
import org.junit.jupiter.api.Test;

/** The simulated heap is collected twice a second. */
class CohortsTest {
  private static double[] shares(Allocator site, int threshold) {
    return Cohorts.shares(
        new Simulation(20, site.sampled(1)).tenuringThreshold(threshold).run(1).sites().get(0));
  }

  @Test
  void aFixedLifeEndsAtItsAge() {
    assertThat(shares(new Allocator("a.A.a:1").living(1.25), 15))
        .containsExactly(new double[] {1, 1, 1, 0.5, 0}, within(0.02));
  }

  @Test
  void whatIsStillInSurvivorSpaceAtTheEndIsNotDead() {
    assertThat(shares(new Allocator("a.A.a:1").living(Allocator.FOREVER), 3))
        .containsExactly(new double[] {1, 1, 1, 1, 1}, within(1e-6));
  }

  @Test
  void nothingIsKnownPastPromotion() {
    assertThat(shares(new Allocator("a.A.a:1").living(0.25), 0))
        .containsExactly(new double[] {1, 0.5}, within(0.01));
  }

  @Test
  void anExponentialLifeLosesTheSameShareAtEachAge() {
    double[] shares =
        shares(new Allocator("a.A.a:1").living((birth, random) -> random.nextExponential()), 6);
    for (int age = 1; age <= 5; age++) {
      assertThat(shares[age + 1] / shares[age]).isCloseTo(Math.exp(-0.5), within(0.03));
    }
  }
}
