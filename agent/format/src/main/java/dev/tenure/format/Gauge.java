package dev.tenure.format;

/** Readings at the end of an {@link Interval}. One that the VM does not give is absent. */
public enum Gauge {
  EDEN_USED_BYTES,
  EDEN_COMMITTED_BYTES,
  SURVIVOR_USED_BYTES,
  SURVIVOR_COMMITTED_BYTES,
  OLD_USED_BYTES,
  OLD_COMMITTED_BYTES,
  TENURING_THRESHOLD,
  RETIRED_SITES,
  FOLLOWED_SAMPLES
}
