package dev.tenure.recorder.gc;

import dev.tenure.format.PauseKind;
import dev.tenure.recorder.hotspot.PerfCounters;
import dev.tenure.recorder.output.Journal;
import java.lang.management.GarbageCollectorMXBean;

/**
 * Shenandoah's pauses. Its perf counter mixes them with concurrent work, and its bean with full
 * collections, which only the notifications tell apart.
 */
final class ShenandoahPauses {
  private static final long NANOS_PER_MILLI = 1_000_000;

  private final GarbageCollectorMXBean bean = Beans.collector("Shenandoah Pauses");
  private final Safepoints safepoints;
  private final Journal journal;
  private long heardId = bean.getCollectionCount();
  private long bookedCount;
  private long bookedNanos;

  ShenandoahPauses(PerfCounters counters, Journal journal, boolean fromVmStart) {
    this.journal = journal;
    safepoints = new Safepoints(counters);
    bookedCount = fromVmStart ? 0 : heardId;
    bookedNanos = fromVmStart ? 0 : NANOS_PER_MILLI * bean.getCollectionTime();
  }

  boolean hasHeardOfAll() {
    return heardId >= bean.getCollectionCount();
  }

  void account(Notice pause) {
    heardId = pause.id;
    long nanos = lengthOf(pause);
    boolean full = pause.isFull();
    Pauses.addLength(journal, full ? PauseKind.FULL : PauseKind.CYCLE, nanos, 1);
    if (full) {
      book(PauseKind.FULL, 1, nanos);
    }
  }

  /** Its safepoint's length, as far as that agrees with the notification's whole milliseconds. */
  private long lengthOf(Notice pause) {
    safepoints.poll();
    long nanos = safepoints.nanosBack(Math.max(0, bean.getCollectionCount() - pause.id));
    long told = NANOS_PER_MILLI * pause.millis;
    return nanos > 0 && Math.abs(nanos - told) < NANOS_PER_MILLI ? nanos : told;
  }

  /** What is not booked as a full collection by now is taken for a pause of a cycle. */
  void updateTotals() {
    book(
        PauseKind.CYCLE,
        Math.max(0, bean.getCollectionCount() - bookedCount),
        Math.max(0, NANOS_PER_MILLI * bean.getCollectionTime() - bookedNanos));
  }

  private void book(PauseKind kind, long count, long nanos) {
    journal.add(kind.count, count);
    journal.add(kind.nanos, nanos);
    bookedCount += count;
    bookedNanos += nanos;
  }
}
