package dev.tenure.analysis.finding;

import dev.tenure.analysis.Estimates;

/**
 * A steady rise in what a site holds, over a span that ends at the last look.
 *
 * @param samples how many more sampled objects are held: each is a real object
 * @param releasedBytes what died in the same span, after it had outlived a collection
 */
public record Growth(
    long millis,
    double bytes,
    double variance,
    double objects,
    long samples,
    double releasedBytes) {
  /** More samples than this make a rise no more certain, only larger. */
  private static final double AMPLE_SAMPLES = 50;

  public double bytesPerSecond() {
    return bytes * 1e3 / millis;
  }

  public double objectsPerSecond() {
    return objects * 1e3 / millis;
  }

  /** Whether more than a few of the kept objects died meanwhile. */
  boolean hasTurnover() {
    return releasedBytes >= 0.1 * bytes;
  }

  /** Of the bytes. The objects have the same margin, in proportion. */
  double margin() {
    return Estimates.margin(bytes, variance, 0);
  }

  /** Higher for a longer rise, with fewer deaths and enough samples. Size plays no part. */
  double evidence() {
    return millis * bytes / (bytes + releasedBytes) * Math.min(1, samples / AMPLE_SAMPLES);
  }
}
