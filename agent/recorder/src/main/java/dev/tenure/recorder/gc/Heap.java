package dev.tenure.recorder.gc;

import dev.tenure.format.Distribution;
import dev.tenure.format.Gauge;
import dev.tenure.format.Occupancy;
import dev.tenure.format.PauseKind;
import dev.tenure.recorder.hotspot.Flags;
import dev.tenure.recorder.hotspot.Handles;
import dev.tenure.recorder.hotspot.Internals;
import dev.tenure.recorder.hotspot.PerfCounters;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The live readings of a heap whose collector {@link Collector#copies}. Any thread may read. */
public final class Heap {
  /** The most that a header can count. */
  public static final int MAX_AGE = 15;

  public final Collector collector;
  final GarbageCollectorMXBean youngBean;
  final GarbageCollectorMXBean oldBean;

  /**
   * Up to JDK 11, G1 counts survivor regions as full, and takes their empty part from old. So old
   * can seem to shrink by up to this much, which a later collection gives back.
   */
  final long roundingBytes;

  private final MemoryPoolMXBean eden = Beans.poolEndingIn("Eden Space");
  private final MemoryPoolMXBean survivor = Beans.poolEndingIn("Survivor Space");
  private final MemoryPoolMXBean old;
  private final PerfCounters counters;
  private final PauseClock young;
  private final PauseClock full;
  private final PauseClock marking;

  /** Throws UnsupportedOperationException if the kinds of pause cannot be told apart. */
  public Heap(Collector collector, PerfCounters counters, Flags flags, @Nullable Handles handles) {
    this.collector = collector;
    this.counters = counters;
    oldBean = Beans.collector(collector.oldBean);
    // Serial's and CMS's old generations can each be paired with either's young one.
    youngBean = Beans.collectors().get(Beans.collectors().get(0).equals(oldBean) ? 1 : 0);
    old = Beans.poolEndingIn(collector.oldPool);
    roundingBytes =
        collector == Collector.G1 && Internals.JDK < 12 ? flags.get("G1HeapRegionSize") : 0;
    boolean cms = collector == Collector.CMS;
    if (cms && tenuringThreshold() == null) {
      throw new UnsupportedOperationException("-XX:-UsePerfData hides which of them are pauses");
    }
    young = new CounterClock(counters, 0, youngBean);
    PauseClock second = new CounterClock(counters, 1, cms ? null : oldBean);
    if (Internals.JDK > 8 || !(cms || collector == Collector.G1)) {
      full = second;
      marking = new CounterClock(counters, 2, Beans.find("G1 Concurrent GC"));
    } else if (handles == null) {
      throw new UnsupportedOperationException("JDK 8 hides some of its pauses from Java code");
    } else if (cms) {
      full = new Jdk8Clocks.CmsFull(handles, counters);
      marking = new Jdk8Clocks.CmsMarking(second, full);
    } else {
      full = second;
      marking = new Jdk8Clocks.G1Marking(handles, counters, young, full);
    }
  }

  /** See {@link Epoch}. It allocates nothing. */
  public long epoch() {
    return Epoch.of(young.count(), full.count());
  }

  PauseClock clock(PauseKind kind) {
    return kind == PauseKind.YOUNG ? young : kind == PauseKind.FULL ? full : marking;
  }

  /** How many concurrent markings have found the dead of the old generation. */
  public long markings() {
    // G1's Remark finds them, and comes first of each pair of pauses.
    return collector == Collector.CMS
        ? Math.max(0, oldBean.getCollectionCount() - full.count())
        : (marking.count() + 1) / 2;
  }

  /** Whether G1's Remark and Cleanup go uncounted or untimed, for want of perf counters. */
  public boolean hidesMarkingPauses() {
    return collector == Collector.G1
        && tenuringThreshold() == null
        && Beans.find("G1 Concurrent GC") == null;
  }

  /** Null without perf counters. */
  public @Nullable Integer tenuringThreshold() {
    long threshold = counters.get("sun.gc.policy.tenuringThreshold");
    return threshold == PerfCounters.ABSENT ? null : (int) threshold;
  }

  /**
   * Survivor bytes by age after the last young collection, or null if the VM keeps no table. On JDK
   * 8, G1 publishes it a collection late, when it would be taken for the wrong one's.
   */
  @Nullable Distribution ageTable() {
    if (collector == Collector.G1 && Internals.JDK == 8) {
      return null;
    }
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
    return new Occupancy(used(eden, pools), used(survivor, pools), used(old, pools));
  }

  /** No lambda, whose class would be made at the first notification, perhaps in a full heap. */
  private static long used(MemoryPoolMXBean pool, Map<String, MemoryUsage> pools) {
    MemoryUsage usage = pools.get(pool.getName());
    return usage == null ? 0 : usage.getUsed();
  }

  void readGauges(Map<Gauge, Long> gauges) {
    Beans.read(eden.getUsage(), gauges, Gauge.EDEN_USED_BYTES, Gauge.EDEN_COMMITTED_BYTES);
    Beans.read(
        survivor.getUsage(), gauges, Gauge.SURVIVOR_USED_BYTES, Gauge.SURVIVOR_COMMITTED_BYTES);
    Beans.read(old.getUsage(), gauges, Gauge.OLD_USED_BYTES, Gauge.OLD_COMMITTED_BYTES);
    Integer threshold = tenuringThreshold();
    if (threshold != null) {
      gauges.put(Gauge.TENURING_THRESHOLD, threshold.longValue());
    }
  }
}
