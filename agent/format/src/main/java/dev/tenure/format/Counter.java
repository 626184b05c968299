package dev.tenure.format;

/** The totals of an {@link Interval}. They are the VM's own figures or plain counts. */
public enum Counter {
  /** By all threads, less {@link #AGENT_BYTES}. */
  ALLOCATED_BYTES,
  /** What Tenure itself allocated. */
  AGENT_BYTES,
  YOUNG_COLLECTIONS,
  YOUNG_PAUSE_NANOS,
  FULL_COLLECTIONS,
  FULL_PAUSE_NANOS,
  /** See {@link PauseKind#MARKING}. */
  MARKING_PAUSES,
  MARKING_PAUSE_NANOS,
  /** Completed concurrent markings. Like a full collection, each examines the old generation. */
  MARKINGS,
  /** See {@link PauseKind#CYCLE}. */
  CYCLE_PAUSES,
  CYCLE_PAUSE_NANOS,
  /** Concurrent cycles of ZGC or Shenandoah that collected only the young generation. */
  YOUNG_CYCLES,
  /** Those that collected the old generation, or a heap that has none. */
  OLD_CYCLES,
  /** How long both kinds ran beside the application. It is no pause. */
  CYCLE_MILLIS,
  /** Cycles that began, or were cut short, because a thread was already waiting for memory. */
  LATE_CYCLES,
  /** How often every followed object was brought up to date with such cycles. */
  EXAMINATIONS,
  /** By the beans of a collector that Tenure does not know. */
  UNKNOWN_COLLECTIONS,
  /** Their time, which may be pauses or concurrent work. */
  UNKNOWN_COLLECTION_MILLIS,
  /** Collections that System.gc() or a tool asked for. */
  EXPLICIT_COLLECTIONS,
  /** Counted and timed, but their notification never came, so they add to no byte count. */
  MISSED_COLLECTIONS,
  /** Those that ran before recording began, while Tenure started. They too add to no byte count. */
  EARLIER_COLLECTIONS,
  /** What eden gained between collections. */
  EDEN_IN_BYTES,
  /** What collections took out of eden, dead or alive. */
  EDEN_OUT_BYTES,
  /** What young collections left in survivor space. */
  SURVIVOR_IN_BYTES,
  /** What collections found in survivor space. */
  SURVIVOR_OUT_BYTES,
  /** The growth of old during young collections. */
  PROMOTED_BYTES,
  /** The growth of old between collections. */
  BORN_OLD_BYTES,
  /** The growth of old during full collections: what they moved in, less what they freed. */
  FULL_GROWTH_BYTES,
  /** The shrinking of old, during collections or between them. */
  OLD_OUT_BYTES,
  /** Young collections that also freed old space, which makes their promotion a lower bound. */
  INEXACT_COLLECTIONS,
  /**
   * {@link #PROMOTED_BYTES} and {@link #BORN_OLD_BYTES}, less inexact collections and {@link
   * #INHERITED_BYTES}.
   */
  COMPARED_VM_BYTES,
  /** The part of {@link #PROMOTED_BYTES} that is put down to objects older than the recording. */
  INHERITED_BYTES,
  /** What the samples make of {@link #COMPARED_VM_BYTES}. */
  COMPARED_SAMPLED_BYTES,
  /** How many collections the interval's age table sums. Parallel keeps no such table. */
  AGE_TABLES,
  /** Samples dropped because the ring buffer was full. */
  LOST_SAMPLES,
  /** The allocation that {@link #LOST_SAMPLES} stood for. */
  LOST_BYTES,
  CLASSES_LOADED,
  CLASSES_UNLOADED,
  /** For any reason, collections included. */
  SAFEPOINTS,
  SAFEPOINT_NANOS,
  /** The part of {@link #SAFEPOINT_NANOS} that threads took to stop. */
  SAFEPOINT_SYNC_NANOS,
  /** Zero if the VM does not count safepoints. */
  SAFEPOINT_READINGS,

  /** Intervals with an OutOfMemoryError for lack of this {@link Area}. */
  HEAP_RAN_OUT,
  METASPACE_RAN_OUT,
  CLASS_SPACE_RAN_OUT,
  DIRECT_RAN_OUT,
  THREADS_RAN_OUT,

  CLASSES_REWRITTEN,
  /** Classes that could not be rewritten, and run unchanged. */
  CLASSES_SKIPPED,
  SITES_PROBED,
  /** Allocation instructions left without a probe, in classes that could be read. */
  SITES_SKIPPED
}
