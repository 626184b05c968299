package dev.tenure.recorder.gc;

import dev.tenure.recorder.hotspot.Handles;
import dev.tenure.recorder.hotspot.PerfCounters;
import dev.tenure.recorder.hotspot.VmStructs;

/** The pauses for which JDK 8 has no counter of their own. */
final class Jdk8Clocks {
  private Jdk8Clocks() {}

  /** The old generation's private record, which concurrent cycles leave alone. */
  static final class CmsFull implements PauseClock {
    private final VmStructs vm;
    private final PerfCounters counters;
    private final long invocations;
    private final long ticks;

    CmsFull(Handles handles, PerfCounters counters) {
      this.counters = counters;
      vm =
          new VmStructs(
              handles,
              "Universe",
              "GenCollectedHeap",
              "Generation",
              "Generation::StatRecord",
              "elapsedTimer");
      long old = vm.longAt(vm.heap() + vm.of("GenCollectedHeap._gens") + Long.BYTES);
      long record = old + vm.of("Generation._stat_record");
      invocations = record + vm.of("Generation::StatRecord.invocations");
      ticks =
          record
              + vm.of("Generation::StatRecord.accumulated_time")
              + vm.of("elapsedTimer._counter");
    }

    @Override
    public long count() {
      return vm.intAt(invocations);
    }

    @Override
    public long nanos() {
      return counters.ticksToNanos(vm.longAt(ticks));
    }

    @Override
    public long nanosOf(long number) {
      return UNKNOWN;
    }
  }

  /** Initial mark and remark, which share a counter with full collections. */
  static final class CmsMarking implements PauseClock {
    private final PauseClock both;
    private final PauseClock full;

    CmsMarking(PauseClock both, PauseClock full) {
      this.both = both;
      this.full = full;
    }

    @Override
    public long count() {
      long fulls;
      long all;
      do {
        fulls = full.count();
        all = both.count();
      } while (fulls != full.count());
      return all - fulls;
    }

    @Override
    public long nanos() {
      return both.nanos() - full.nanos();
    }

    @Override
    public long nanosOf(long number) {
      return both.nanosOf(number + full.count());
    }
  }

  /**
   * Cleanup shows as one more collection than the beans know of. It and its Remark are taken to be
   * the last two safepoints that were no collection.
   */
  static final class G1Marking implements PauseClock {
    private final VmStructs vm;
    private final long collections;
    private final PauseClock young;
    private final PauseClock full;
    private final Safepoints safepoints;
    private final long[] lastPair = {UNKNOWN, UNKNOWN};
    private volatile long count;
    private long nanos;

    G1Marking(Handles handles, PerfCounters counters, PauseClock young, PauseClock full) {
      this.young = young;
      this.full = full;
      vm = new VmStructs(handles, "Universe", "CollectedHeap");
      collections = vm.heap() + vm.of("CollectedHeap._total_collections");
      safepoints = new Safepoints(counters, young, full);
      count = 2 * cleanups();
    }

    private long cleanups() {
      int all;
      long counted;
      do {
        all = vm.intAt(collections);
        counted = young.count() + full.count();
      } while (all != vm.intAt(collections));
      return all - counted;
    }

    @Override
    public void poll() {
      long now = 2 * cleanups();
      safepoints.poll();
      if (now > count) {
        for (int back = 0; back < now - count; back++) {
          nanos += Math.max(0, safepoints.nanosBack(back));
        }
        lastPair[0] = safepoints.nanosBack(0);
        lastPair[1] = safepoints.nanosBack(1);
        count = now;
      }
    }

    @Override
    public long count() {
      return count;
    }

    @Override
    public long nanos() {
      return nanos;
    }

    @Override
    public long nanosOf(long number) {
      return count - number < lastPair.length ? lastPair[(int) (count - number)] : UNKNOWN;
    }
  }
}
