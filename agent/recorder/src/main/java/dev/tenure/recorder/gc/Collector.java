package dev.tenure.recorder.gc;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import org.jspecify.annotations.Nullable;

/** The collectors that Tenure understands, each known by the pool that holds its oldest objects. */
public enum Collector {
  SERIAL("Serial", "Tenured Gen", "MarkSweepCompact"),
  PARALLEL("Parallel", "PS Old Gen", "PS MarkSweep"),
  CMS("CMS", "CMS Old Gen", "ConcurrentMarkSweep"),
  G1("G1", "G1 Old Gen", "G1 Old Generation"),
  SHENANDOAH("Shenandoah", "Shenandoah", "Shenandoah Cycles"),
  GENERATIONAL_SHENANDOAH("Generational Shenandoah", "Shenandoah Old Gen", "Shenandoah Cycles"),
  ZGC("ZGC", "ZHeap", "ZGC Cycles"),
  GENERATIONAL_ZGC("Generational ZGC", "ZGC Old Generation", "ZGC Major Cycles"),
  EPSILON("Epsilon", "Epsilon Heap", "Epsilon Heap");

  public final String label;
  final String oldPool;

  /** The bean that counts the collections of that pool. */
  final String oldBean;

  Collector(String label, String oldPool, String oldBean) {
    this.label = label;
    this.oldPool = oldPool;
    this.oldBean = oldBean;
  }

  /** Null if this JVM's is none of them. */
  public static @Nullable Collector find() {
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      for (Collector collector : values()) {
        if (collector.oldPool.equals(pool.getName())) {
          return collector;
        }
      }
    }
    return null;
  }

  /** Whether it copies young objects in a pause, and counts the copies in their headers. */
  public boolean copies() {
    return compareTo(G1) <= 0;
  }

  boolean isShenandoah() {
    return this == SHENANDOAH || this == GENERATIONAL_SHENANDOAH;
  }

  /** Whether the published threshold is the one just used. The others publish the next one's. */
  public boolean publishesUsedThreshold() {
    return this == G1;
  }

  /** Whether it frees old space in young collections. */
  boolean collectsOldPiecemeal() {
    return this == G1;
  }
}
