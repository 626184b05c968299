package dev.tenure.it.workload;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Semaphore;
import javax.management.NotificationEmitter;

/** Holds up the thread that delivers GC notifications, and collects until the moment it exits. */
public final class Deaf {
  public static final int FULL_COLLECTIONS = 5;

  static volatile Object sink;

  private Deaf() {}

  public static void main(String[] args) {
    Semaphore never = new Semaphore(0);
    for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
      ((NotificationEmitter) bean)
          .addNotificationListener((notice, unused) -> never.acquireUninterruptibly(), null, null);
    }
    for (int full = 0; full < FULL_COLLECTIONS; full++) {
      for (int i = 0; i < 100_000; i++) {
        sink = new byte[1000];
      }
      System.gc();
    }
  }
}
