package dev.tenure.recorder.gc;

import dev.tenure.format.Counter;
import dev.tenure.format.Distribution;
import dev.tenure.format.PauseKind;
import dev.tenure.recorder.output.Journal;

/** Counts and times the pauses of one kind from the VM's totals, which miss none. */
final class Pauses {
  /** Keeps a length to within 1%. */
  private static final int SIGNIFICANT_BITS = 7;

  private final PauseKind kind;
  private final Heap heap;
  private final Journal journal;
  private long count;
  private long nanos;

  /** Unless {@code fromVmStart}, the pauses so far are not part of the recording. */
  Pauses(PauseKind kind, Heap heap, Journal journal, boolean fromVmStart) {
    this.kind = kind;
    this.heap = heap;
    this.journal = journal;
    count = fromVmStart ? 0 : heap.pauses(kind);
    nanos = fromVmStart ? 0 : heap.pauseNanos(kind);
  }

  long count() {
    return count;
  }

  void update() {
    long newCount = heap.pauses(kind) - count;
    if (newCount == 0) {
      return;
    }
    long newNanos = heap.pauseNanos(kind) - nanos;
    journal.add(kind.count, newCount);
    journal.add(kind.nanos, newNanos);
    if (kind == PauseKind.MARKING) {
      // These send no event. Remark comes first of each pair, and is what finds the dead.
      journal.add(Counter.MARKINGS, (count + newCount + 1) / 2 - (count + 1) / 2);
      long last = newCount > 1 ? Math.max(0, heap.pauseNanos(kind, count + newCount)) : newNanos;
      addLength(journal, kind, last, 1);
      if (newCount > 1) {
        addLength(journal, kind, Math.max(0, newNanos - last) / (newCount - 1), newCount - 1);
      }
    }
    count += newCount;
    nanos += newNanos;
  }

  static void addLength(Journal journal, PauseKind kind, long nanos, long times) {
    journal
        .interval()
        .pauseMicros(kind)
        .add(Distribution.round(nanos / 1000, SIGNIFICANT_BITS), times);
  }
}
