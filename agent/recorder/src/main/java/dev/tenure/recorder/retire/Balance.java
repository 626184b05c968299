package dev.tenure.recorder.retire;

/** What the VM counted and what the probes saw, up to a moment or between two. */
public final class Balance {
  /** Less than this is not worth a look, whatever its share. */
  private static final double MIN_BYTES_PER_SECOND = 4 << 20;

  final long millis;
  final double vmBytes;
  final double probedBytes;
  final double variance;

  /** The time that the JIT has spent. */
  final long compileMillis;

  public Balance(
      long millis, double vmBytes, double probedBytes, double variance, long compileMillis) {
    this.compileMillis = compileMillis;
    this.millis = millis;
    this.vmBytes = vmBytes;
    this.probedBytes = probedBytes;
    this.variance = variance;
  }

  Balance since(Balance earlier) {
    return new Balance(
        millis - earlier.millis,
        vmBytes - earlier.vmBytes,
        probedBytes - earlier.probedBytes,
        variance - earlier.variance,
        compileMillis - earlier.compileMillis);
  }

  private double seconds() {
    return Math.max(millis, 1) / 1000.0;
  }

  /** What no live probe saw. */
  double remainderBytes() {
    return Math.max(0, vmBytes - probedBytes);
  }

  double vmPerSecond() {
    return vmBytes / seconds();
  }

  double remainderPerSecond() {
    return remainderBytes() / seconds();
  }

  /** Whether the remainder is more than a share of the whole, and more than the probes' error. */
  boolean hasRemainder(double share) {
    return remainderBytes() > Math.max(share * vmBytes, 3 * Math.sqrt(Math.max(0, variance)))
        && remainderPerSecond() > MIN_BYTES_PER_SECOND;
  }
}
