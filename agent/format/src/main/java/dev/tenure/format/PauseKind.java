package dev.tenure.format;

/** The kinds of pause, each with the counters that sum it. */
public enum PauseKind {
  /** Includes G1's mixed and concurrent-start collections. */
  YOUNG(Counter.YOUNG_COLLECTIONS, Counter.YOUNG_PAUSE_NANOS),
  FULL(Counter.FULL_COLLECTIONS, Counter.FULL_PAUSE_NANOS),
  /** G1's Remark and Cleanup, and CMS's initial mark and remark. */
  MARKING(Counter.MARKING_PAUSES, Counter.MARKING_PAUSE_NANOS),
  /** Those within a cycle of ZGC or Shenandoah, a degenerated one included. */
  CYCLE(Counter.CYCLE_PAUSES, Counter.CYCLE_PAUSE_NANOS);

  public final Counter count;
  public final Counter nanos;

  PauseKind(Counter count, Counter nanos) {
    this.count = count;
    this.nanos = nanos;
  }
}
