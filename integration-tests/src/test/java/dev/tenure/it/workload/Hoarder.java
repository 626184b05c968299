package dev.tenure.it.workload;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/** Keeps a known number of bytes until all are old, and prints the VM's count of collections. */
public final class Hoarder {
  private static final int ARRAYS = 500_000;

  /** Small, because Parallel does not log what it wastes: an eighth, on arrays of 1 KB. */
  private static final int ARRAY_BYTES = 64;

  private static final int HEADER_BYTES = 16;
  private static final int OLDEST_AGE = 15;

  public static final long KEPT_BYTES = (long) ARRAYS * ARRAY_BYTES;

  private static final byte[][] kept = new byte[ARRAYS][];
  static volatile Object garbage;

  private Hoarder() {}

  public static void main(String[] args) {
    // What start-up left is then old already, and no part of the growth.
    collections();
    System.gc();
    for (int i = 0; i < kept.length; i++) {
      kept[i] = new byte[ARRAY_BYTES - HEADER_BYTES];
    }
    long allOld = collections() + OLDEST_AGE + 1;
    while (collections() < allOld) {
      garbage = new byte[4096];
    }
    System.out.println(collections());
  }

  private static long collections() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
        .sum();
  }
}
