package dev.tenure.recorder;

import dev.tenure.format.Counter;
import dev.tenure.recorder.gc.Beans;
import dev.tenure.recorder.output.Journal;
import java.lang.management.GarbageCollectorMXBean;

/**
 * What any collector's beans tell. Whether their time is pauses or concurrent work, and whether two
 * of them count the same collection, is not known.
 */
final class PlainWatch implements HeapWatch {
  private final Journal journal;
  private long count;
  private long millis;

  PlainWatch(Journal journal, boolean fromVmStart) {
    this.journal = journal;
    if (!fromVmStart) {
      read();
    }
  }

  private void read() {
    count = 0;
    millis = 0;
    for (GarbageCollectorMXBean bean : Beans.collectors()) {
      // A bean that does not know says -1.
      count += Math.max(0, bean.getCollectionCount());
      millis += Math.max(0, bean.getCollectionTime());
    }
  }

  @Override
  public void closeInterval() {
    journal.add(Counter.UNKNOWN_COLLECTIONS, -count);
    journal.add(Counter.UNKNOWN_COLLECTION_MILLIS, -millis);
    read();
    journal.add(Counter.UNKNOWN_COLLECTIONS, count);
    journal.add(Counter.UNKNOWN_COLLECTION_MILLIS, millis);
    Beans.readWholeHeap(journal.interval().gauges());
  }
}
