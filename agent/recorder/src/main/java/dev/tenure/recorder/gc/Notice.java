package dev.tenure.recorder.gc;

import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.GcInfo;
import java.lang.management.MemoryUsage;
import java.util.List;

/** What is kept of a notification from ZGC or Shenandoah, on its way through the ring. */
public final class Notice {
  final boolean isPause;
  final long id;
  final String action;
  public final String cause;

  /** Both ends are cut to whole milliseconds, so it may be out by one. */
  final long millis;

  /** Of the whole heap. Zero for a pause. */
  final long usedAfterBytes;

  /** When it was heard of, which is after it ended. */
  final long nanoTime = System.nanoTime();

  Notice(GarbageCollectionNotificationInfo notice, List<String> heapPools) {
    GcInfo info = notice.getGcInfo();
    isPause = notice.getGcName().endsWith("Pauses");
    id = info.getId();
    action = notice.getGcAction();
    cause = notice.getGcCause();
    millis = info.getDuration();
    long used = 0;
    for (int i = 0; i < heapPools.size() && !isPause; i++) {
      MemoryUsage usage = info.getMemoryUsageAfterGc().get(heapPools.get(i));
      used += usage == null ? 0 : usage.getUsed();
    }
    usedAfterBytes = used;
  }

  boolean isFull() {
    return action.equals("Full GC");
  }
}
