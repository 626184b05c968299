package dev.tenure.recorder.retire;

import dev.tenure.format.Estimate;

/** What has been promoted so far and what is in survivor space, by the VM and by the samples. */
public final class Survival {
  /** Covers what Tenure itself keeps, and objects that the VM makes, such as classes. */
  private static final double SLACK_BYTES = 2 << 20;

  /** Covers the unused ends of the collector's copy buffers. */
  private static final double WASTE_SHARE = 0.2;

  private final double vmPromotedBytes;
  private final double vmSurvivorBytes;
  private final double sampledPromotedBytes;
  private final double sampledBytes;
  private final double promotedVariance;
  private final double survivorVariance;

  public Survival(
      long vmPromotedBytes, long vmSurvivorBytes, Estimate promoted, Estimate inSurvivor) {
    this.vmPromotedBytes = (double) vmPromotedBytes;
    this.vmSurvivorBytes = (double) vmSurvivorBytes;
    sampledPromotedBytes = promoted.bytes();
    sampledBytes = promoted.bytes() + inSurvivor.bytes();
    promotedVariance = promoted.bytesVariance();
    survivorVariance = Math.max(0, inSurvivor.bytesVariance());
  }

  private Survival(Survival reading, double ownBytes) {
    vmPromotedBytes = reading.vmPromotedBytes;
    vmSurvivorBytes = reading.vmSurvivorBytes;
    sampledPromotedBytes = reading.sampledPromotedBytes;
    sampledBytes = reading.sampledBytes + ownBytes;
    promotedVariance = reading.promotedVariance;
    survivorVariance = reading.survivorVariance;
  }

  /** With some bytes explained as Tenure's own. */
  Survival less(double ownBytes) {
    return new Survival(this, ownBytes);
  }

  /** Whether no collection has come between two readings. */
  boolean isSameAs(Survival other) {
    return vmPromotedBytes == other.vmPromotedBytes && vmSurvivorBytes == other.vmSurvivorBytes;
  }

  public double unexplainedBytes() {
    return vmPromotedBytes + vmSurvivorBytes - sampledBytes;
  }

  public double unexplainedPromotedBytes() {
    return vmPromotedBytes - sampledPromotedBytes;
  }

  /** Whether more has survived since an earlier moment than the samples account for. */
  boolean isUnexplainedSince(Survival earlier) {
    double keptBytes = vmPromotedBytes - earlier.vmPromotedBytes + vmSurvivorBytes;

    double variance =
        promotedVariance - earlier.promotedVariance + survivorVariance + earlier.survivorVariance;
    return unexplainedBytes() - earlier.unexplainedBytes()
        > SLACK_BYTES + WASTE_SHARE * keptBytes + 3 * Math.sqrt(variance);
  }
}
