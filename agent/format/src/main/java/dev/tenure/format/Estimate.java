package dev.tenure.format;

/**
 * A sum of sample weights, with its variance. Estimates of independent samples add up, so any
 * stretch of a recording is the sum of its intervals.
 */
public final class Estimate {
  long samples;
  double bytes;
  double objects;
  double bytesVariance;
  double objectsVariance;

  /** Adds one sampled object that stands for {@code weight} objects of its size. */
  public void addSample(long sizeBytes, double weight) {
    addRepeat(sizeBytes, weight, 1);
  }

  /** Adds a sample for the nth time. Its errors repeat too, so its variance grows with n². */
  public void addRepeat(long sizeBytes, double weight, int n) {
    add(1, sizeBytes, weight, (2 * n - 1) * weight * (weight - 1));
  }

  /** Undoes {@link #addSample}, for a measure that is a level. */
  public void removeSample(long sizeBytes, double weight) {
    add(-1, sizeBytes, -weight, -weight * (weight - 1));
  }

  /** Adds bytes that were worked out, not sampled. Objects of unknown size, 0, are not counted. */
  public void addInferred(double inferredBytes, double variance, double sizeBytes) {
    samples++;
    bytes += inferredBytes;
    bytesVariance += variance;
    if (sizeBytes > 0) {
      objects += inferredBytes / sizeBytes;
      objectsVariance += variance / sizeBytes / sizeBytes;
    }
  }

  private void add(int sampleCount, long sizeBytes, double count, double countVariance) {
    samples += sampleCount;
    objects += count;
    objectsVariance += countVariance;
    bytes += count * sizeBytes;
    bytesVariance += countVariance * sizeBytes * sizeBytes;
  }

  public void add(Estimate other) {
    samples += other.samples;
    bytes += other.bytes;
    objects += other.objects;
    bytesVariance += other.bytesVariance;
    objectsVariance += other.objectsVariance;
  }

  /** For a level, summed from the start: zero samples means zero, whatever rounding has left. */
  public long samples() {
    return samples;
  }

  public double bytes() {
    return bytes;
  }

  public double objects() {
    return objects;
  }

  /** In square bytes. Zero if every object was sampled. */
  public double bytesVariance() {
    return bytesVariance;
  }

  public double objectsVariance() {
    return objectsVariance;
  }

  boolean isZero() {
    return samples == 0 && Math.abs(bytes) < 1;
  }
}
