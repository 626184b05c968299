package dev.tenure.recorder.gc;

import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import dev.tenure.format.PauseKind;
import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.hotspot.PerfCounters;
import dev.tenure.recorder.output.Journal;
import java.lang.management.GarbageCollectorMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the accounts of ZGC and Shenandoah: concurrent cycles, and apart from them their pauses.
 */
public final class Cycles {
  /** What a cycle leaves includes what was allocated meanwhile, so the least of a few is taken. */
  private static final int CYCLES_FOR_FLOOR = 8;

  private final Collector collector;
  private final Journal journal;
  private final GarbageCollectorMXBean old;
  private final @Nullable GarbageCollectorMXBean minor = Beans.find("ZGC Minor Cycles");
  private final @Nullable ShenandoahPauses shenandoah;
  private final @Nullable ShenandoahGenerations generations;
  private final List<Pauses> pauses = new ArrayList<>();
  private final long[] usedAfter = new long[CYCLES_FOR_FLOOR];
  private final long unheard;
  private long heard;
  private long pausedMillis;
  private long bookedOld;
  private long bookedMinor;

  public Cycles(Collector collector, PerfCounters counters, Journal journal, boolean fromVmStart) {
    this.collector = collector;
    this.journal = journal;
    // On JDK 11, ZGC has one bean for everything.
    old = Beans.collector(Beans.find("ZGC") == null ? collector.oldBean : "ZGC");
    bookedOld = fromVmStart ? 0 : old.getCollectionCount();
    bookedMinor = fromVmStart ? 0 : minorCount();
    shenandoah =
        collector.isShenandoah() ? new ShenandoahPauses(counters, journal, fromVmStart) : null;
    generations =
        collector == Collector.GENERATIONAL_SHENANDOAH
            ? new ShenandoahGenerations(journal, old.getCollectionCount(), fromVmStart)
            : null;
    if (shenandoah == null) {
      for (PauseClock clock : ZgcClocks.of(counters)) {
        pauses.add(new Pauses(PauseKind.CYCLE, clock, journal, fromVmStart));
      }
    }
    unheard = count();
  }

  public Notifications subscribe(AllocationMeter meter, Consumer<? super Notice> notices) {
    List<GarbageCollectorMXBean> beans = new ArrayList<>(Beans.collectors());
    // ZGC's pauses have counters, which cost less.
    beans.removeIf(bean -> shenandoah == null && bean.getName().endsWith("Pauses"));
    List<String> pools = Arrays.asList(old.getMemoryPoolNames());
    return Notifications.subscribe(beans, meter, info -> notices.accept(new Notice(info, pools)));
  }

  /** Rises when a cycle of any kind has ended. */
  public long count() {
    return old.getCollectionCount() + minorCount();
  }

  private long minorCount() {
    return minor == null ? 0 : minor.getCollectionCount();
  }

  public void account(Notice notice) {
    if (generations != null) {
      generations.account(notice);
    }
    if (!notice.isPause) {
      usedAfter[(int) (heard++ % usedAfter.length)] = notice.usedAfterBytes;
      journal.add(Counter.CYCLE_MILLIS, Math.max(0, notice.millis - pausedMillis));
      pausedMillis = 0;
      journal.add(Counter.EXPLICIT_COLLECTIONS, Notifications.isExplicit(notice.cause) ? 1 : 0);
      boolean late =
          notice.cause.equals("Allocation Stall") || notice.cause.equals("Allocation Failure");
      journal.add(Counter.LATE_CYCLES, late ? 1 : 0);
    } else if (shenandoah != null) {
      shenandoah.account(notice);
      pausedMillis += notice.millis;
      // The bean counts a full collection as a cycle too.
      bookedOld += notice.isFull() ? 1 : 0;
    }
  }

  public void poll() {
    pauses.forEach(Pauses::updateTotalsAndLengths);
  }

  public boolean hasHeardOfAll() {
    return unheard + heard >= count() && (shenandoah == null || shenandoah.hasHeardOfAll());
  }

  /**
   * The time before which every object has been examined, given the time before which every young
   * one has.
   */
  public long oldExaminedMillis(long youngExaminedMillis) {
    return generations == null ? youngExaminedMillis : generations.oldExaminedMillis();
  }

  /** About what survives cycles, with some garbage. Negative until a few have run. */
  public long floorBytes() {
    long least = Long.MAX_VALUE;
    for (long used : usedAfter) {
      least = Math.min(least, used);
    }
    return heard < usedAfter.length ? -1 : least;
  }

  public void closeInterval(boolean last) {
    poll();
    boolean settled = last || shenandoah == null || shenandoah.hasHeardOfAll();
    if (settled && shenandoah != null) {
      shenandoah.updateTotals();
    }
    if (settled && generations == null) {
      long olds = Math.max(bookedOld, old.getCollectionCount());
      long minors = minorCount();
      journal.add(Counter.OLD_CYCLES, olds - bookedOld);
      journal.add(Counter.YOUNG_CYCLES, minors - bookedMinor);
      bookedOld = olds;
      bookedMinor = minors;
    }
    readGauges(journal.interval().gauges());
  }

  private void readGauges(Map<Gauge, Long> gauges) {
    if (minor == null && generations == null) {
      Beans.readWholeHeap(gauges);
      return;
    }
    Beans.read(
        Beans.poolEndingIn(collector.oldPool.replace("Old", "Young")).getUsage(),
        gauges,
        Gauge.YOUNG_USED_BYTES,
        Gauge.YOUNG_COMMITTED_BYTES);
    Beans.read(
        Beans.poolEndingIn(collector.oldPool).getUsage(),
        gauges,
        Gauge.OLD_USED_BYTES,
        Gauge.OLD_COMMITTED_BYTES);
  }
}
