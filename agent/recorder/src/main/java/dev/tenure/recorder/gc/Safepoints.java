package dev.tenure.recorder.gc;

import dev.tenure.recorder.hotspot.PerfCounters;

/**
 * The lengths of the last few safepoints, for pauses that the VM does not time one by one. Those
 * that fall between the same two polls share their time equally.
 */
final class Safepoints {
  private final PerfCounters counters;
  private final PauseClock[] timed;
  private final long[] lengths = new long[8];
  private long count;
  private long nanos;

  /** Leaves out the pauses of the {@code timed} clocks. */
  Safepoints(PerfCounters counters, PauseClock... timed) {
    this.counters = counters;
    this.timed = timed;
    poll();
  }

  void poll() {
    long all;
    long countNow;
    long nanosNow;
    do {
      all = counters.get("sun.rt.safepoints");
      countNow = all;
      nanosNow =
          counters.ticksToNanos(
              counters.get("sun.rt.safepointTime") - counters.get("sun.rt.safepointSyncTime"));
      for (PauseClock clock : timed) {
        countNow -= clock.count();
        nanosNow -= clock.nanos();
      }
    } while (all != counters.get("sun.rt.safepoints"));
    for (long i = Math.max(count, countNow - lengths.length); i < countNow; i++) {
      // Negative once a full heap has put several collections in each safepoint.
      lengths[(int) Math.floorMod(i, (long) lengths.length)] =
          Math.max(0, nanosNow - nanos) / (countNow - count);
    }
    count = countNow;
    nanos = nanosNow;
  }

  /** The latest for 0, the one before for 1, and so on. */
  long nanosBack(long back) {
    return back >= Math.min(count, lengths.length)
        ? PauseClock.UNKNOWN
        : lengths[(int) ((count - 1 - back) % lengths.length)];
  }
}
