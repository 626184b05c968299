package dev.tenure.it.workload;

import java.util.concurrent.locks.LockSupport;

/** Keeps half of what it makes, far more than survivor space holds. The other half dies at once. */
public final class Overflow {
  private static final Object[] kept = new Object[600_000];

  static volatile Object sink;

  private Overflow() {}

  static Object keep() {
    return new byte[240];
  }

  static Object drop() {
    return new byte[240];
  }

  public static void main(String[] args) {
    System.gc();
    for (int i = 0; i < kept.length; i++) {
      kept[i] = keep();
      sink = drop();
      if (i % 500 == 0) {
        LockSupport.parkNanos(1_000_000);
      }
    }
    // Empties eden, so that no collection falls between the recording's end and the log's.
    System.gc();
  }
}
