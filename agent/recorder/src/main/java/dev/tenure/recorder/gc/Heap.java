package dev.tenure.recorder.gc;

import dev.tenure.format.Distribution;
import dev.tenure.format.Gauge;
import dev.tenure.format.Occupancy;
import dev.tenure.format.PauseKind;
import dev.tenure.recorder.hotspot.PerfCounters;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The live readings of a generational heap. It uses the beans directly: the platform MBean server
 * would start the application's logging. Any thread may read.
 */
public final class Heap {
  private static final int MAX_AGE = 15;

  public final Collector collector;
  final GarbageCollectorMXBean young;
  final GarbageCollectorMXBean full;
  private final MemoryPoolMXBean eden;
  private final MemoryPoolMXBean survivor;
  private final MemoryPoolMXBean old;
  private final PerfCounters counters;

  private Heap(Collector collector, PerfCounters counters) {
    this.collector = collector;
    this.counters = counters;
    young = bean(collector.youngBean);
    full = bean(collector.fullBean);
    eden = pool(collector.edenPool);
    survivor = pool(collector.survivorPool);
    old = pool(collector.oldPool);
  }

  /** Null if the collector is none of {@link Collector}. */
  public static @Nullable Heap find(PerfCounters counters) {
    for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
      for (Collector collector : Collector.values()) {
        if (collector.fullBean.equals(bean.getName())) {
          return new Heap(collector, counters);
        }
      }
    }
    return null;
  }

  /** The VM's name for whatever collector it runs, such as "ZGC". */
  public static String collectorName() {
    List<GarbageCollectorMXBean> beans = ManagementFactory.getGarbageCollectorMXBeans();
    return beans.isEmpty() ? "unknown" : beans.get(0).getName().replaceFirst(" .*", "");
  }

  private static GarbageCollectorMXBean bean(String name) {
    for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
      if (bean.getName().equals(name)) {
        return bean;
      }
    }
    throw new IllegalStateException("the VM has no collector named " + name);
  }

  private static MemoryPoolMXBean pool(String name) {
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      if (pool.getName().equals(name)) {
        return pool;
      }
    }
    throw new IllegalStateException("the VM has no pool named " + name);
  }

  /** See {@link Epoch}. It allocates nothing. */
  public long epoch() {
    return Epoch.of(young.getCollectionCount(), full.getCollectionCount());
  }

  /** How many pauses of a kind have ended since the VM started. */
  public long pauses(PauseKind kind) {
    switch (kind) {
      case YOUNG:
        return young.getCollectionCount();
      case FULL:
        return full.getCollectionCount();
      default:
        // Before JDK 20 no bean counts them.
        return collector.collectsOldPiecemeal()
            ? Math.max(0, pauseCounter(kind, "invocations"))
            : 0;
    }
  }

  /** Their total length: to the millisecond without perf counters. */
  long pauseNanos(PauseKind kind) {
    long ticks = pauseCounter(kind, "time");
    if (ticks != PerfCounters.ABSENT) {
      return counters.ticksToNanos(ticks);
    }
    return kind == PauseKind.MARKING
        ? 0
        : 1_000_000 * (kind == PauseKind.YOUNG ? young : full).getCollectionTime();
  }

  /** The length of one pause, or a negative number if a later one has overwritten it. */
  long pauseNanos(PauseKind kind, long number) {
    long ticks = pauseCounter(kind, "lastExitTime") - pauseCounter(kind, "lastEntryTime");
    return pauseCounter(kind, "invocations") == number ? counters.ticksToNanos(ticks) : -1;
  }

  private long pauseCounter(PauseKind kind, String name) {
    int index = kind == PauseKind.YOUNG ? 0 : kind == PauseKind.FULL ? 1 : 2;
    return counters.get("sun.gc.collector." + index + "." + name);
  }

  /** Null without perf counters. */
  public @Nullable Integer tenuringThreshold() {
    long threshold = counters.get("sun.gc.policy.tenuringThreshold");
    return threshold == PerfCounters.ABSENT ? null : (int) threshold;
  }

  /** Survivor bytes by age after the last young collection, or null if the VM keeps no table. */
  @Nullable Distribution ageTable() {
    Distribution table = new Distribution();
    for (int age = 1; age <= MAX_AGE; age++) {
      long bytes =
          counters.get("sun.gc.generation.0.agetable.bytes." + (age < 10 ? "0" : "") + age);
      if (bytes == PerfCounters.ABSENT) {
        return null;
      } else if (bytes > 0) {
        table.add(age, bytes);
      }
    }
    return table;
  }

  /** What the last collection that worked on the old generation left in it. */
  long oldBytesAfterItsLastCollection() {
    return old.getCollectionUsage().getUsed();
  }

  Occupancy occupancy() {
    return new Occupancy(
        eden.getUsage().getUsed(), survivor.getUsage().getUsed(), old.getUsage().getUsed());
  }

  Occupancy occupancy(Map<String, MemoryUsage> pools) {
    Function<String, Long> used = name -> pools.containsKey(name) ? pools.get(name).getUsed() : 0;
    return new Occupancy(
        used.apply(collector.edenPool),
        used.apply(collector.survivorPool),
        used.apply(collector.oldPool));
  }

  void readGauges(Map<Gauge, Long> gauges) {
    read(eden, gauges, Gauge.EDEN_USED_BYTES, Gauge.EDEN_COMMITTED_BYTES);
    read(survivor, gauges, Gauge.SURVIVOR_USED_BYTES, Gauge.SURVIVOR_COMMITTED_BYTES);
    read(old, gauges, Gauge.OLD_USED_BYTES, Gauge.OLD_COMMITTED_BYTES);
    Integer threshold = tenuringThreshold();
    if (threshold != null) {
      gauges.put(Gauge.TENURING_THRESHOLD, threshold.longValue());
    }
  }

  private static void read(
      MemoryPoolMXBean pool, Map<Gauge, Long> gauges, Gauge used, Gauge committed) {
    MemoryUsage usage = pool.getUsage();
    gauges.put(used, usage.getUsed());
    gauges.put(committed, usage.getCommitted());
  }
}
