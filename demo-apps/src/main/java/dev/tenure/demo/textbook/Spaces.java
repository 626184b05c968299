package dev.tenure.demo.textbook;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.util.Arrays;
import java.util.List;

/** What the VM says of its own generations. */
final class Spaces {
  static final int KB = 1024;
  static final int MB = KB * KB;

  private static final MemoryPoolMXBean OLD = oldPool();
  private static final List<GarbageCollectorMXBean> COLLECTORS =
      ManagementFactory.getGarbageCollectorMXBeans();
  private static final List<String> YOUNG =
      Arrays.asList("Copy", "PS Scavenge", "ParNew", "G1 Young Generation");

  static volatile byte[] garbage = {};

  private Spaces() {}

  private static MemoryPoolMXBean oldPool() {
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      if (pool.getName().endsWith("Old Gen") || pool.getName().equals("Tenured Gen")) {
        return pool;
      }
    }
    throw new UnsupportedOperationException("the experiments need Serial, Parallel or G1");
  }

  static String collector() {
    String pool = OLD.getName();
    return pool.equals("Tenured Gen")
        ? "Serial"
        : pool.startsWith("PS") ? "Parallel" : pool.substring(0, pool.indexOf(' '));
  }

  static long flag(String name) {
    return Long.parseLong(
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
            .getVMOption(name)
            .getValue());
  }

  static long oldBytes() {
    return OLD.getUsage().getUsed();
  }

  static long youngCollections() {
    long count = 0;
    for (GarbageCollectorMXBean bean : COLLECTORS) {
      count += YOUNG.contains(bean.getName()) ? bean.getCollectionCount() : 0;
    }
    return count;
  }

  /** Starting the JVM leaves a megabyte or more in eden, which the textbook does not count on. */
  static void emptyEden() {
    oldBytes();
    youngCollections();
    System.gc();
  }

  /** Makes garbage until eden is full. */
  static void causeYoungCollection() {
    for (long before = youngCollections(); youngCollections() == before; ) {
      garbage = new byte[8 * KB];
    }
  }
}
