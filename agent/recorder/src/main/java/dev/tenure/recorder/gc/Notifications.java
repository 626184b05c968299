package dev.tenure.recorder.gc;

import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.GcInfo;
import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.hotspot.Threads;
import java.io.Closeable;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.util.List;
import java.util.function.Consumer;
import javax.management.ListenerNotFoundException;
import javax.management.Notification;
import javax.management.NotificationEmitter;
import javax.management.NotificationListener;
import javax.management.openmbean.CompositeData;
import javax.management.openmbean.CompositeDataSupport;
import javax.management.openmbean.OpenDataException;

/** A subscription to some beans' notifications, which come on the VM's notification thread. */
public final class Notifications implements NotificationListener, Closeable {
  private static final long SMALL_HEAP_BYTES = 128 << 20;

  private final List<GarbageCollectorMXBean> beans;
  private final AllocationMeter meter;
  private final Consumer<GarbageCollectionNotificationInfo> reader;
  private long mark = -1;

  private Notifications(
      List<GarbageCollectorMXBean> beans,
      AllocationMeter meter,
      Consumer<GarbageCollectionNotificationInfo> reader) {
    this.beans = beans;
    this.meter = meter;
    this.reader = reader;
  }

  static Notifications subscribe(
      List<GarbageCollectorMXBean> beans,
      AllocationMeter meter,
      Consumer<GarbageCollectionNotificationInfo> reader) {
    Notifications listener = new Notifications(beans, meter, reader);
    // It builds each notification before a listener hears of it. Before JDK 14 it is hidden.
    for (Thread thread : Threads.all()) {
      if (thread.getName().equals("Notification Thread")) {
        TenureProbe.mute(thread);
        listener.mark = meter.mark(thread);
      }
    }
    for (GarbageCollectorMXBean bean : beans) {
      if (Runtime.getRuntime().maxMemory() <= SMALL_HEAP_BYTES) {
        rehearse(bean);
      }
      ((NotificationEmitter) bean).addNotificationListener(listener, null, null);
    }
    return listener;
  }

  /**
   * A heap so small that it can be full before the first notification is built has been collected
   * during start-up. This loads the JDK's classes for one while there is room.
   */
  private static void rehearse(GarbageCollectorMXBean bean) {
    GcInfo last = ((com.sun.management.GarbageCollectorMXBean) bean).getLastGcInfo();
    if (last != null) {
      CompositeData lazy =
          new GarbageCollectionNotificationInfo("", "", "", last).toCompositeData(null);
      String[] names = lazy.getCompositeType().keySet().toArray(new String[0]);
      Notification notification = new Notification("", bean, 0);
      try {
        notification.setUserData(
            new CompositeDataSupport(lazy.getCompositeType(), names, lazy.getAll(names)));
      } catch (OpenDataException e) {
        throw new IllegalStateException(e);
      }
      GarbageCollectionNotificationInfo.from((CompositeData) notification.getUserData());
    }
  }

  @Override
  public void close() throws IOException {
    try {
      for (GarbageCollectorMXBean bean : beans) {
        ((NotificationEmitter) bean).removeNotificationListener(this);
      }
    } catch (ListenerNotFoundException e) {
      throw new IOException(e);
    }
  }

  @Override
  public void handleNotification(Notification notification, Object unused) {
    try {
      // For good: the thread's work is to build these notifications, which nobody else asked for.
      TenureProbe.mute();
      reader.accept(
          GarbageCollectionNotificationInfo.from((CompositeData) notification.getUserData()));
      mark = mark < 0 ? meter.mark() : meter.chargeAgentSince(mark);
    } catch (RuntimeException | VirtualMachineError ignored) {
      // It would cut off the application's listeners. The event is counted as missed.
    }
  }

  /** Whether System.gc() or a tool asked for a collection with this cause. */
  static boolean isExplicit(String cause) {
    return cause.equals("System.gc()")
        || cause.equals("Diagnostic Command")
        || cause.startsWith("Jvmti")
        || cause.startsWith("Heap ");
  }
}
