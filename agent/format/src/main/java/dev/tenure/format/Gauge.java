package dev.tenure.format;

/** Readings at the end of an {@link Interval}. One that the VM does not give is absent. */
public enum Gauge {
  EDEN_USED_BYTES,
  EDEN_COMMITTED_BYTES,
  SURVIVOR_USED_BYTES,
  SURVIVOR_COMMITTED_BYTES,
  OLD_USED_BYTES,
  OLD_COMMITTED_BYTES,
  /** Where the young generation is not split into eden and survivor space. */
  YOUNG_USED_BYTES,
  YOUNG_COMMITTED_BYTES,
  /** Where there are no generations, or Tenure does not know them. */
  HEAP_USED_BYTES,
  HEAP_COMMITTED_BYTES,
  TENURING_THRESHOLD,
  RETIRED_SITES,
  FOLLOWED_SAMPLES,

  /** With class space. A limit is absent where there is none. */
  METASPACE_USED_BYTES,
  METASPACE_COMMITTED_BYTES,
  METASPACE_MAX_BYTES,
  CLASS_SPACE_USED_BYTES,
  CLASS_SPACE_COMMITTED_BYTES,
  CLASS_SPACE_MAX_BYTES,
  CODE_CACHE_USED_BYTES,
  CODE_CACHE_COMMITTED_BYTES,
  CODE_CACHE_MAX_BYTES,
  DIRECT_BUFFERS,
  DIRECT_BYTES,
  DIRECT_MAX_BYTES,
  MAPPED_BUFFERS,
  MAPPED_BYTES,
  CLASSES,
  /** Platform threads that run Java: not the collector's or the JIT's. */
  THREADS,
  STACK_RESERVED_BYTES,
  /** Absent from most intervals where reading it takes a pause. */
  INTERNED_STRINGS,
  PENDING_FINALIZATION
}
