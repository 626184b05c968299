package dev.tenure.recorder.gc;

import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.GcInfo;
import dev.tenure.format.Distribution;
import dev.tenure.format.GcEvent;
import dev.tenure.format.Occupancy;
import dev.tenure.format.PauseKind;
import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.hotspot.Threads;
import java.lang.management.ManagementFactory;
import java.util.function.Consumer;
import javax.management.ListenerNotFoundException;
import javax.management.Notification;
import javax.management.NotificationEmitter;
import javax.management.NotificationListener;
import javax.management.openmbean.CompositeData;

/** Turns the VM's notifications into events, on the VM's notification thread. */
public final class GcListener implements NotificationListener {
  private final Heap heap;
  private final AllocationMeter meter;
  private final Consumer<GcEvent> events;

  /** When the VM started, on the recording's clock. */
  private final long vmStartMillis;

  private long mark = -1;

  public GcListener(
      Heap heap, AllocationMeter meter, long startEpochMillis, Consumer<GcEvent> events) {
    this.heap = heap;
    this.meter = meter;
    this.events = events;
    vmStartMillis = ManagementFactory.getRuntimeMXBean().getStartTime() - startEpochMillis;
  }

  /** Returns what unsubscribes it. */
  public AutoCloseable subscribe() {
    // It builds each notification before a listener hears of it. Before JDK 14 it is hidden.
    for (Thread thread : Threads.all()) {
      if (thread.getName().equals("Notification Thread")) {
        TenureProbe.mute(thread);
        mark = meter.mark(thread);
      }
    }
    ((NotificationEmitter) heap.young).addNotificationListener(this, null, PauseKind.YOUNG);
    ((NotificationEmitter) heap.full).addNotificationListener(this, null, PauseKind.FULL);
    return this::unsubscribe;
  }

  private void unsubscribe() throws ListenerNotFoundException {
    ((NotificationEmitter) heap.young).removeNotificationListener(this);
    ((NotificationEmitter) heap.full).removeNotificationListener(this);
  }

  @Override
  public void handleNotification(Notification notification, Object kind) {
    try {
      // For good: the thread's work is to build these notifications, which nobody else asked for.
      TenureProbe.mute();
      CompositeData data = (CompositeData) notification.getUserData();
      events.accept(toEvent((PauseKind) kind, GarbageCollectionNotificationInfo.from(data)));
      mark = mark < 0 ? meter.mark() : meter.chargeAgentSince(mark);
    } catch (RuntimeException | VirtualMachineError ignored) {
      // It would cut off the application's listeners. The event is counted as missed.
    }
  }

  private GcEvent toEvent(PauseKind kind, GarbageCollectionNotificationInfo notice) {
    GcInfo info = notice.getGcInfo();
    long pauseNanos = heap.pauseNanos(kind, info.getId());
    Integer threshold = heap.tenuringThreshold();
    Distribution ageTable = heap.ageTable();
    // The counters hold only the last collection's values.
    boolean current = kind == PauseKind.YOUNG && heap.pauses(kind) == info.getId();
    Occupancy before = heap.occupancy(info.getMemoryUsageBeforeGc());
    Occupancy after = heap.occupancy(info.getMemoryUsageAfterGc());
    boolean mixed =
        kind == PauseKind.YOUNG
            && heap.collector.collectsOldPiecemeal()
            && after.oldBytes != before.oldBytes
            && after.oldBytes == heap.oldBytesAfterItsLastCollection();
    return new GcEvent(
        kind,
        info.getId(),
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
