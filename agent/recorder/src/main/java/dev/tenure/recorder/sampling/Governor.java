package dev.tenure.recorder.sampling;

import dev.tenure.recorder.hotspot.Flags;
import java.util.Collection;

/**
 * Spreads a budget of samples over the sites: a floor for each, so that a slow leak shows among
 * heavy churn, and the rest by what each allocates and by what it leaves to the collector.
 */
public final class Governor {
  private static final double STEADY_PER_SECOND = 400;

  /** A long run has small margins already, so from then on deep stacks get fewer samples. */
  private static final double SETTLED_SECONDS = 60;

  private static final double SETTLED_FRAMES_PER_SECOND = 20_000;

  /**
   * Extra at first, and when something has changed, so that short runs have small margins too. It
   * is counted in frames, which are what a sample costs: some 5% of a core. In the smallest heaps
   * so many samples would crowd survivor space, and have the application's objects promoted early.
   */
  private static final double BOOST_FRAMES_PER_SECOND = Flags.isTinyHeap() ? 0 : 150_000;

  private static final double FIXED_COST_FRAMES = 15;
  private static final double BOOST_SECONDS = 5;

  /**
   * A sample makes a kilobyte or more of garbage, which must stay small beside the application's.
   */
  private static final double MIN_BYTES_PER_SAMPLE = 20 << 10;

  private static final double MIN_PER_SECOND = 100;
  private static final double MAX_FLOOR_PER_SECOND = 20;
  private static final double FLOOR_SHARE = 0.1;

  /** A second floor, for sites that keep their objects: a steady rise takes dozens of samples. */
  private static final double KEEPERS_SHARE = 0.15;

  private static final double ALLOCATION_SHARE = 0.5;
  private static final double SURVIVAL_SHARE = 0.4;

  /**
   * What retired sites would have had is left unspent, up to this many times the rest. The others'
   * figures are then as good as they were, and cost less.
   */
  private static final double MAX_UNSPENT = 3;

  /** Assumed of a site until its samples have met a collection. */
  private static final double TYPICAL_SURVIVAL = 0.1;

  /** A recorder that keeps samples waiting longer than this gets less of the extra. */
  private static final double PROMPT_NANOS = 15e6;

  private final Levels levels;
  private final Stirrer stirrer;
  private double seconds;
  private double meanWaitNanos;
  private double boost = BOOST_FRAMES_PER_SECOND;

  public Governor(Levels levels, Stirrer stirrer) {
    this.stirrer = stirrer;
    this.levels = levels;
  }

  public void boost() {
    boost = BOOST_FRAMES_PER_SECOND;
  }

  /** Notes how long a sample lay in the ring, where a collection would have had to copy it. */
  public void waited(long nanos) {
    meanWaitNanos += (nanos - meanWaitNanos) / 128;
  }

  public void adjust(Collection<Site> sites, double stackDepth, double elapsedSeconds) {
    double bytes = Double.MIN_NORMAL;
    double stakes = Double.MIN_NORMAL;
    // Most sites ran only at start-up. They spend none of the floor, so they do not share it.
    double active = 1;
    double keepers = 1;
    long nowNanos = System.nanoTime();
    double stirs = Double.MIN_NORMAL;
    double retiredBytes = 0;
    double retiredStakes = 0;
    for (Site site : sites) {
      if (site.retired) {
        retiredBytes += site.bytesPerSecond();
        retiredStakes += stake(site);
      } else {
        double spends = Math.min(1, site.objectsPerSecond() / MAX_FLOOR_PER_SECOND);
        active += spends;
        keepers += site.isKeeping(nowNanos) ? spends : 0;
        bytes += site.bytesPerSecond();
        stakes += stake(site);
        stirs += stir(site);
      }
    }
    boost *= Math.exp(-elapsedSeconds / BOOST_SECONDS);
    seconds += elapsedSeconds;
    double frames = FIXED_COST_FRAMES + stackDepth;
    double affordable =
        (seconds < SETTLED_SECONDS
                ? STEADY_PER_SECOND
                : Math.min(STEADY_PER_SECOND, SETTLED_FRAMES_PER_SECOND / frames))
            + boost / frames / Math.max(1, meanWaitNanos / PROMPT_NANOS);
    double budget = Math.max(MIN_PER_SECOND, Math.min(affordable, bytes / MIN_BYTES_PER_SAMPLE));
    double floor = Math.min(MAX_FLOOR_PER_SECOND, FLOOR_SHARE * budget / active);
    double keepersFloor =
        Math.max(floor, Math.min(MAX_FLOOR_PER_SECOND, KEEPERS_SHARE * budget / keepers));
    bytes += Math.min(retiredBytes, MAX_UNSPENT * bytes);
    stakes += Math.min(retiredStakes, MAX_UNSPENT * stakes);
    for (Site site : sites) {
      if (!site.retired) {
        double perSecond =
            (site.isKeeping(nowNanos) ? keepersFloor : floor)
                + budget
                    * (ALLOCATION_SHARE * site.bytesPerSecond() / bytes
                        + SURVIVAL_SHARE * stake(site) / stakes);
        site.age(elapsedSeconds, perSecond);
        levels.set(
            site.number,
            perSecond / site.unitsPerSecond(),
            perSecond * elapsedSeconds,
            stirrer.padsPerSecond() * stir(site) / stirs / perSecond);
      }
    }
  }

  /** A site's part in the pads: the same for all that are busy enough, whatever their thread. */
  private double stir(Site site) {
    return Math.min(site.objectsPerSecond(), stirrer.padsPerSecond());
  }

  /** Sampling in proportion to this gives the total of surviving bytes its least variance. */
  private static double stake(Site site) {
    return site.bytesPerSecond() * Math.sqrt(site.survival(TYPICAL_SURVIVAL));
  }
}
