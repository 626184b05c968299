package dev.tenure.recorder.retire;

/** What the VM counted and what the probes saw, up to a moment or between two. */
public final class Balance {
  /** Less than this is not worth a look, whatever its share. */
  private static final double MIN_BYTES_PER_SECOND = 4 << 20;

  /** What a live probe costs for each object, with some allowance for lost escape analysis. */
  private static final double PROBE_SECONDS = 5e-9;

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

  /**
   * The rate at which probes would have cost, in this time, as much as the JIT has spent. Retiring
   * them discards its work, and a large program crawls for seconds until that is done again.
   */
  double objectsPerSecondToRepay() {
    return compileMillis / 1000.0 / seconds() / PROBE_SECONDS;
  }

  /** Whether the remainder is more than a share of the whole, and more than the probes' error. */
  boolean hasRemainder(double share) {
    return remainderBytes() > Math.max(share * vmBytes, 3 * Math.sqrt(Math.max(0, variance)))
        && remainderPerSecond() > MIN_BYTES_PER_SECOND;
  }
}
