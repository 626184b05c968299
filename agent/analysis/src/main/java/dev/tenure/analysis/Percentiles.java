package dev.tenure.analysis;

import dev.tenure.format.Distribution;
import org.HdrHistogram.Histogram;

/** A distribution of pauses or lifetimes, read in milliseconds. */
public final class Percentiles {
  private static final int SIGNIFICANT_DIGITS = 3;

  private final Histogram histogram;
  private final double unitsPerMilli;

  private Percentiles(Distribution distribution, double unitsPerMilli) {
    this.histogram = histogram(distribution, 1);
    this.unitsPerMilli = unitsPerMilli;
  }

  public static Percentiles ofMicros(Distribution distribution) {
    return new Percentiles(distribution, 1e3);
  }

  public static Percentiles ofMillis(Distribution distribution) {
    return new Percentiles(distribution, 1);
  }

  /** The distribution with each key multiplied by {@code scale}. */
  public static Histogram histogram(Distribution distribution, long scale) {
    Histogram histogram = new Histogram(SIGNIFICANT_DIGITS);
    // Highest first, so that the histogram grows only once.
    for (int i = distribution.size() - 1; i >= 0; i--) {
      if (distribution.amountAt(i) > 0) {
        histogram.recordValueWithCount(distribution.keyAt(i) * scale, distribution.amountAt(i));
      }
    }
    return histogram;
  }

  public boolean isEmpty() {
    return histogram.getTotalCount() == 0;
  }

  /** 100 gives the longest. */
  public double millisAt(double percentile) {
    return histogram.getValueAtPercentile(percentile) / unitsPerMilli;
  }

  public double meanMillis() {
    return histogram.getMean() / unitsPerMilli;
  }
}
