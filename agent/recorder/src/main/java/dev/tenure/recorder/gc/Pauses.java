package dev.tenure.recorder.gc;

import dev.tenure.format.Distribution;
import dev.tenure.format.PauseKind;
import dev.tenure.recorder.output.Journal;

/** Counts and times the pauses of one kind from the VM's totals, which miss none. */
final class Pauses {
  /** Keeps a length to within 1%. */
  private static final int SIGNIFICANT_BITS = 7;

  private static final long COARSEST_TICK_NANOS = 1_000_000;

  private final PauseKind kind;
  private final PauseClock clock;
  private final Journal journal;
  private long count;
  private long nanos;

  /** Unless {@code fromVmStart}, the pauses so far are not part of the recording. */
  Pauses(PauseKind kind, PauseClock clock, Journal journal, boolean fromVmStart) {
    this.kind = kind;
    this.clock = clock;
    this.journal = journal;
    clock.poll();
    count = fromVmStart ? 0 : clock.count();
    nanos = fromVmStart ? 0 : clock.nanos();
  }

  long count() {
    return count;
  }

  /** For pauses whose lengths come with their notifications. */
  void updateTotals() {
    long countNow;
    long nanosNow;
    do {
      countNow = clock.count();
      nanosNow = clock.nanos();
    } while (countNow != clock.count());
    if (countNow > count) {
      journal.add(kind.count, countNow - count);
      journal.add(kind.nanos, Math.max(0, nanosNow - nanos));
      count = countNow;
      nanos = Math.max(nanos, nanosNow);
    }
  }

  /** For the others. Those whose own lengths are lost share the rest of the time equally. */
  void updateTotalsAndLengths() {
    long countBefore = count;
    long restNanos = -nanos;
    clock.poll();
    updateTotals();
    restNanos += nanos;
    for (long number = count; number > countBefore; number--) {
      long length = clock.nanosOf(number);
      // A clock that goes by safepoints may offer one that was no pause of the collector's.
      if (length == PauseClock.UNKNOWN || length > restNanos + COARSEST_TICK_NANOS) {
        long rest = number - countBefore;
        addLength(journal, kind, Math.max(0, restNanos) / rest, rest);
        return;
      }
      addLength(journal, kind, length, 1);
      restNanos -= length;
    }
  }

  static void addLength(Journal journal, PauseKind kind, long nanos, long times) {
    journal
        .interval()
        .pauseMicros(kind)
        .add(Distribution.round(nanos / 1000, SIGNIFICANT_BITS), times);
  }
}
