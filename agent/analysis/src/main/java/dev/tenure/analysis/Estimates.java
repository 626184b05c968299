package dev.tenure.analysis;

import dev.tenure.format.Estimate;
import dev.tenure.format.Measure;
import dev.tenure.format.Tally;
import java.util.List;
import java.util.Map;

/** Sums of estimates, and their margins. */
public final class Estimates {
  private static final double Z = 1.96;

  private Estimates() {}

  static Estimate sum(Tally tally, Measure... measures) {
    return sum(tally, List.of(measures));
  }

  static Estimate sum(Tally tally, List<Measure> measures) {
    Map<Measure, Estimate> estimates = tally.estimates();
    Estimate sum = new Estimate();
    for (Measure measure : measures) {
      Estimate estimate = estimates.get(measure);
      // A level with no samples left holds only the rounding of its changes.
      if (estimate != null && (!measure.isLevel() || estimate.samples() > 0)) {
        sum.add(estimate);
      }
    }
    return sum;
  }

  /**
   * The half-width of a 95% score interval. Unlike Z times the standard error, it allows for the
   * samples that were not drawn: with none at all, it is 3.84 weights.
   *
   * @param siteWeight how much unseen allocation a typical sample of the site stands for
   */
  public static double margin(double value, double variance, double siteWeight) {
    // The heavier of the two, since a few light samples say nothing of the heavy ones missed.
    double half = Math.max(siteWeight, weight(value, variance)) * Z / 2;
    return Z * (half + Math.sqrt(Math.max(variance, 0) + half * half));
  }

  /** The mean weight beyond the sample itself. Zero if every object was sampled. */
  static double weight(double value, double variance) {
    return value > 0 ? Math.max(variance, 0) / value : 0;
  }
}
