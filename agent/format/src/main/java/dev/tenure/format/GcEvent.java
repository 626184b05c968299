package dev.tenure.format;

import org.jspecify.annotations.Nullable;

/**
 * One young or full collection, as the VM reported it. This is detail: a long recording drops its
 * oldest events, while its intervals still count them all.
 */
public final class GcEvent {
  public final PauseKind kind;

  /** The VM's count of collections of this kind, this one included. */
  public final long number;

  public final String cause;
  public final long startMillis;
  public final long pauseNanos;
  public final Occupancy before;
  public final Occupancy after;

  /** Whether a young collection also collected part of old, as G1's mixed collections do. */
  public final boolean mixed;

  /** The VM's tenuring threshold afterwards, or null if it could not be read in time. */
  public final @Nullable Integer tenuringThreshold;

  /** Survivor bytes by age afterwards, or null where the VM has none or it was not read in time. */
  public final @Nullable Distribution ageTable;

  public GcEvent(
      PauseKind kind,
      long number,
      String cause,
      long startMillis,
      long pauseNanos,
      Occupancy before,
      Occupancy after,
      boolean mixed,
      @Nullable Integer tenuringThreshold,
      @Nullable Distribution ageTable) {
    this.kind = kind;
    this.number = number;
    this.cause = cause;
    this.startMillis = startMillis;
    this.pauseNanos = pauseNanos;
    this.before = before;
    this.after = after;
    this.mixed = mixed;
    this.tenuringThreshold = tenuringThreshold;
    this.ageTable = ageTable;
  }
}
