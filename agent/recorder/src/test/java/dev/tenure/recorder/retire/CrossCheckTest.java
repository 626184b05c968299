package dev.tenure.recorder.retire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tenure.recorder.sampling.Site;
import dev.tenure.recorder.sampling.SiteFixture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class CrossCheckTest {
  /** Measured at 14%, 29% and 57% of the whole. */
  private final List<Site> sites =
      List.of(SiteFixture.retired(1000), SiteFixture.retired(2000), SiteFixture.retired(4000));

  private CrossCheck seeing(int... samples) {
    List<Claim> claims = new ArrayList<>();
    for (int i = 0; i < samples.length; i++) {
      claims.addAll(Collections.nCopies(samples[i], new Claim(i, 1, sites.get(i))));
    }
    // The program has become twice as fast.
    return new CrossCheck(
        Remainder.scaled(claims, 2 * sites.stream().mapToDouble(Site::bytesPerSecond).sum()));
  }

  private static double shareOfFirst(List<Claim> claims) {
    return Remainder.weightOf(claims.stream().filter(claim -> claim.stackId == 0).toList())
        / Remainder.weightOf(claims);
  }

  @Test
  void sharesThatDifferByChanceAreConfirmedAndRefined() {
    CrossCheck check = seeing(72, 180, 348);

    assertThat(check.confirmsJfr(3)).isTrue();
    assertThat(shareOfFirst(check.refined(0))).isCloseTo(1 / 7.0, withinPercentage(3));
    assertThat(shareOfFirst(check.refined(3_600_000))).isCloseTo(72 / 600.0, withinPercentage(1));
  }

  /** Both as JFR really reported them for these three sites. */
  @Test
  void sharesLockedToTheLoopAreNot() {
    assertThat(seeing(210, 120, 270).confirmsJfr(3)).isFalse();
    assertThat(seeing(0, 0, 600).confirmsJfr(3)).isFalse();
    assertThat(seeing(0, 0, 600).stillAllocating(0)).containsExactly(sites.get(2));
  }
}
