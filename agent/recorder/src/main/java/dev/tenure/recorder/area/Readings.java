package dev.tenure.recorder.area;

import dev.tenure.format.Area;
import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import dev.tenure.format.Interval;
import dev.tenure.recorder.hotspot.PerfCounters;
import dev.tenure.recorder.hotspot.Privates;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The VM's own figures for what lies outside the heap. Reading them pauses nothing. */
final class Readings {
  private final List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
  private final Buffers buffers;
  private final ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();

  /** Fetched once, since that takes a lock which the application may hold. */
  private final MemoryMXBean memory = ManagementFactory.getMemoryMXBean();

  private final PerfCounters counters;
  private final ThreadStacks stacks;
  private final @Nullable StringTable strings;

  /** The VM's running totals when they were last booked. */
  private final Interval booked = new Interval(0);

  Readings(
      PerfCounters counters, Privates privates, Buffers buffers, @Nullable StringTable strings) {
    this.counters = counters;
    this.buffers = buffers;
    this.strings = strings;
    stacks = new ThreadStacks(privates);
    countTotals(new Interval(0));
  }

  @SuppressWarnings("deprecation") // Finalization is, from Java 18, and is still used.
  void read(Map<Gauge, Long> gauges) {
    // Summed apart, since the gauges may hold an attempt that ran out of heap.
    Map<Gauge, Long> sums = new EnumMap<>(Gauge.class);
    for (MemoryPoolMXBean pool : pools) {
      Area area = areaOf(pool);
      if (area != null) {
        MemoryUsage usage = pool.getUsage();
        add(sums, area.used, usage.getUsed());
        add(sums, area.committed, usage.getCommitted());
        add(sums, area.max, usage.getMax());
      }
    }

    gauges.putAll(sums);
    buffers.read(gauges);
    gauges.put(Gauge.CLASSES, (long) classes.getLoadedClassCount());
    gauges.put(Gauge.PENDING_FINALIZATION, (long) memory.getObjectPendingFinalizationCount());
    stacks.read(gauges);
  }

  /** The code cache is one pool or three. */
  static @Nullable Area areaOf(MemoryPoolMXBean pool) {
    String name = pool.getName();
    if (name.equals("Metaspace")) {
      return Area.METASPACE;
    }
    return name.equals("Compressed Class Space")
        ? Area.CLASS_SPACE
        : name.startsWith("Code") ? Area.CODE_CACHE : null;
  }

  /** The VM gives -1 for no limit. */
  private static void add(Map<Gauge, Long> sums, @Nullable Gauge gauge, long value) {
    if (gauge != null && value >= 0) {
      sums.put(gauge, sums.getOrDefault(gauge, 0L) + value);
    }
  }

  /** Books what has happened since the last call. */
  void count(Interval interval, boolean last) {
    if (strings != null) {
      strings.read(interval, last);
    }
    countTotals(interval);
  }

  private void countTotals(Interval interval) {
    book(interval, Counter.CLASSES_LOADED, classes.getTotalLoadedClassCount());
    book(interval, Counter.CLASSES_UNLOADED, classes.getUnloadedClassCount());
    long safepoints = counters.get("sun.rt.safepoints");
    if (safepoints != PerfCounters.ABSENT) {
      interval.add(Counter.SAFEPOINT_READINGS, 1);
      book(interval, Counter.SAFEPOINTS, safepoints);
      book(interval, Counter.SAFEPOINT_NANOS, nanos("sun.rt.safepointTime"));
      book(interval, Counter.SAFEPOINT_SYNC_NANOS, nanos("sun.rt.safepointSyncTime"));
    }
  }

  private long nanos(String counter) {
    return counters.ticksToNanos(counters.get(counter));
  }

  private void book(Interval interval, Counter counter, long total) {
    long change = total - booked.get(counter);
    booked.add(counter, change);
    interval.add(counter, change);
  }
}
