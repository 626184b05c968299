package dev.tenure.it.portable;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Fills the heap to the last byte, and then recovers, dies or exits, as its argument says. */
public final class FullHeap {
  public static final int KEPT_AFTERWARDS = 5000;
  public static final int EXIT_STATUS = 3;
  public static final int LONGEST = 1 << 14;
  private static final Object[] kept = new Object[KEPT_AFTERWARDS];
  private static volatile @Nullable Object hoard;

  private FullHeap() {}

  public static void main(String[] args) throws InterruptedException {
    switch (args[0]) {
      case "recover":
        recover(2, 1300, 1);
        for (int i = 0; i < kept.length; i++) {
          kept[i] = new long[100];
        }
        System.gc();
        break;
      case "exit":
        Thread worker = new Thread(FullHeap::outliveMainAndExit);
        worker.start();
        break;
      default:
        fill(1);
        while (hoard != null) {
          hoard = new Object[] {hoard};
        }
    }
  }

  /** Keeps the heap full for a while each time, so that every other thread meets it too. */
  public static void recover(int times, long fullMillis, int shortest) {
    waitMillis(1);
    for (int i = 0; i < times; i++) {
      fill(shortest);
      waitMillis(fullMillis);
      hoard = null;
    }
  }

  private static void outliveMainAndExit() {
    Runtime runtime = Runtime.getRuntime();
    // Loads what exit needs.
    runtime.removeShutdownHook(Thread.currentThread());
    waitMillis(500);
    fill(1);
    runtime.exit(EXIT_STATUS);
  }

  private static void waitMillis(long millis) {
    LockSupport.parkNanos(millis * 1_000_000);
  }

  /** With ever shorter arrays. */
  private static void fill(int shortest) {
    for (int length = LONGEST; length >= shortest; ) {
      try {
        Object[] link = new Object[length];
        link[0] = hoard;
        hoard = link;
      } catch (OutOfMemoryError e) {
        length >>= 7;
      }
    }
  }
}
