package dev.tenure.recorder.gc;

import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.GcInfo;
import dev.tenure.format.Distribution;
import dev.tenure.format.GcEvent;
import dev.tenure.format.Occupancy;
import dev.tenure.format.PauseKind;
import dev.tenure.recorder.hotspot.AllocationMeter;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.Consumer;

/** Turns a copying collector's notifications into events. */
public final class GcListener {
  private final Heap heap;
  private final Consumer<? super GcEvent> events;

  /** When the VM started, on the recording's clock. */
  private final long vmStartMillis;

  // The old bean's last notification, and the last of them that was a full collection.
  private long lastOldId;
  private long lastFull;

  public GcListener(Heap heap, long startEpochMillis, Consumer<? super GcEvent> events) {
    this.heap = heap;
    this.events = events;
    vmStartMillis = ManagementFactory.getRuntimeMXBean().getStartTime() - startEpochMillis;
    lastOldId = heap.oldBean.getCollectionCount();
    lastFull = heap.clock(PauseKind.FULL).count();
  }

  public Notifications subscribe(AllocationMeter meter) {
    return Notifications.subscribe(Arrays.asList(heap.youngBean, heap.oldBean), meter, this::read);
  }

  private void read(GarbageCollectionNotificationInfo notice) {
    long id = notice.getGcInfo().getId();
    if (!notice.getGcName().equals(heap.collector.oldBean)) {
      events.accept(toEvent(PauseKind.YOUNG, id, notice));
    } else if (heap.collector != Collector.CMS) {
      events.accept(toEvent(PauseKind.FULL, id, notice));
    } else if (isFullOnCms(id, notice.getGcCause())) {
      events.accept(toEvent(PauseKind.FULL, lastFull, notice));
    }
  }

  /** CMS's bean numbers concurrent cycles and full collections in one series. */
  private boolean isFullOnCms(long id, String cause) {
    long fulls = heap.clock(PauseKind.FULL).count();
    boolean afterGap = id > lastOldId + 1;
    lastOldId = Math.max(lastOldId, id);
    if (cause.equals("No GC") || fulls == lastFull) {
      return false;
    }
    lastFull = afterGap ? fulls : lastFull + 1;
    return true;
  }

  private GcEvent toEvent(PauseKind kind, long number, GarbageCollectionNotificationInfo notice) {
    GcInfo info = notice.getGcInfo();
    long pauseNanos = heap.clock(kind).nanosOf(number);
    Integer threshold = heap.tenuringThreshold();
    Distribution ageTable = heap.ageTable();
    // The counters hold only the last collection's values.
    boolean current = kind == PauseKind.YOUNG && heap.clock(kind).count() == number;
    Occupancy before = heap.occupancy(info.getMemoryUsageBeforeGc());
    Occupancy after = heap.occupancy(info.getMemoryUsageAfterGc());
    boolean mixed =
        kind == PauseKind.YOUNG
            && heap.collector.collectsOldPiecemeal()
            && after.oldBytes != before.oldBytes
            && after.oldBytes == heap.oldBytesAfterItsLastCollection();
    return new GcEvent(
        kind,
        number,
        notice.getGcCause(),
        Math.max(0, vmStartMillis + info.getStartTime()),
        pauseNanos >= 0 ? pauseNanos : info.getDuration() * 1_000_000,
        before,
        after,
        mixed,
        current ? threshold : null,
        current ? ageTable : null);
  }
}
