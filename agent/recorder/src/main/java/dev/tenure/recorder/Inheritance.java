package dev.tenure.recorder;

import dev.tenure.format.Counter;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.retire.Survival;

/**
 * The young objects that were alive when recording began: the JVM's, Tenure's and, after an attach,
 * the application's. No sample stands for them, so their promotion is kept out of the comparison.
 */
final class Inheritance {
  /** By then each of them has died or been promoted. */
  private static final int MAX_COLLECTIONS = 16;

  private final Journal journal;

  /** What the first collection kept beyond what the samples explain. Negative until then. */
  private long stockBytes = -1;

  private long bookedBytes;

  Inheritance(Journal journal) {
    this.journal = journal;
  }

  /** {@code collections} counts the young ones since recording began. */
  void update(Survival now, long collections) {
    if (collections == 0 || collections > MAX_COLLECTIONS) {
      return;
    } else if (stockBytes < 0) {
      stockBytes = Math.max(0, Math.round(now.unexplainedBytes()));
    }
    long bytes = Math.min(stockBytes, Math.round(now.unexplainedPromotedBytes())) - bookedBytes;
    if (bytes > 0) {
      bookedBytes += bytes;
      journal.add(Counter.INHERITED_BYTES, bytes);
      journal.add(Counter.COMPARED_VM_BYTES, -bytes);
    }
  }
}
