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
  FOLLOWED_SAMPLES
}
