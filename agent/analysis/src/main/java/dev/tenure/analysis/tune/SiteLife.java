package dev.tenure.analysis.tune;

import static dev.tenure.analysis.Quantity.ALLOCATED_BYTES;
import static dev.tenure.analysis.Quantity.BORN_OLD_BYTES;
import static dev.tenure.analysis.Quantity.DIED_OLD_BYTES;
import static dev.tenure.analysis.Quantity.LIVE_BYTES;

import dev.tenure.analysis.History;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.finding.Judgement;
import dev.tenure.analysis.finding.Verdict;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of one site that are alive and younger than any given time, which is all that a young
 * collection sees of it. Time counts in the recording's periods between young collections.
 */
final class SiteLife {
  private static final double FOREVER = Double.POSITIVE_INFINITY;

  final Site site;

  /** What one period allocates, and how much of that outlives 1, 2 and more collections. */
  private final double[] cohorts;

  /** The sums of the cohorts from 1 up to each. */
  private final double[] alive;

  // What is alive and older than the last cohort.
  private final double leastOlderBytes;
  private final double mostOlderBytes;

  /** {@code examinedMillis} is when old was last examined, if that was late enough to tell. */
  SiteLife(Judgement judgement, double periods, @Nullable Long examinedMillis) {
    site = judgement.site();
    double allocated = Math.max(0, site.sum(ALLOCATED_BYTES) - site.sum(BORN_OLD_BYTES)) / periods;
    cohorts = Arrays.stream(Cohorts.shares(site)).map(share -> share * allocated).toArray();
    alive = new double[cohorts.length];
    for (int age = 1; age < cohorts.length; age++) {
      alive[age] = alive[age - 1] + cohorts[age];
    }
    if (judgement.verdict() == Verdict.GROWING) {
      leastOlderBytes = FOREVER;
      mostOlderBytes = FOREVER;
    } else if (examinedMillis == null) {
      leastOlderBytes = 0;
      mostOlderBytes = FOREVER;
    } else {
      History.Point then = site.history().at(examinedMillis);
      boolean turnsOver = site.sum(DIED_OLD_BYTES) > then.liveBytes() / 4;
      // Less than young collections usually found: the site comes in waves, and this was a trough.
      boolean typical = then.heldBytes() + site.figure(LIVE_BYTES).margin() >= alive[last()];
      leastOlderBytes = Math.max(0, then.liveBytes() - alive[last()]);
      mostOlderBytes =
          turnsOver && typical ? Math.max(0, then.heldBytes() - alive[last()]) : FOREVER;
    }
  }

  private int last() {
    return cohorts.length - 1;
  }

  double aliveBytes(double periods, Outlook outlook) {
    if (periods >= last()) {
      return alive[last()] + olderBytes(cohorts[last()] * (periods - last()), outlook);
    }
    int age = (int) periods;
    double part = periods - age;
    if (outlook == Outlook.LINGERING) {
      return alive[age] + part * cohorts[age + 1];
    }
    // Nothing comes back to life, so the curve lies under the lines that its neighbours lie on.
    double next = age + 1 < last() ? cohorts[age + 2] : olderBytes(cohorts[last()], outlook);
    return Math.min(alive[age] + part * cohorts[age], alive[age + 1] - (1 - part) * next);
  }

  /** How much is alive, of so many bytes that have gone past the last cohort. */
  private double olderBytes(double passedBytes, Outlook outlook) {
    if (outlook == Outlook.BRIEF) {
      return Math.min(passedBytes, leastOlderBytes);
    } else if (mostOlderBytes == FOREVER) {
      return passedBytes;
    }
    return mostOlderBytes == 0 ? 0 : -mostOlderBytes * Math.expm1(-passedBytes / mostOlderBytes);
  }
}
