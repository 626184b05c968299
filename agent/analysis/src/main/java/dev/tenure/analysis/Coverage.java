package dev.tenure.analysis;

import org.jspecify.annotations.Nullable;

/** What the samples make of something that the VM measured too. */
public record Coverage(double sampledBytes, double vmBytes) {
  /** Null if the VM measured nothing. Chance can take it over 1. */
  public @Nullable Double share() {
    return vmBytes > 0 ? sampledBytes / vmBytes : null;
  }

  /** Whether the gap is no more than the start-up of the JVM and of Tenure can leave. */
  public boolean gapIsSlight() {
    return unattributedBytes() < 16 * Units.MB;
  }

  /** What belongs to sites that were not seen. A small gap is chance and the collector's waste. */
  public double unseenBytes() {
    return sampledBytes < 0.8 * vmBytes ? unattributedBytes() : 0;
  }

  public double unattributedBytes() {
    return Math.max(0, vmBytes - sampledBytes);
  }
}
