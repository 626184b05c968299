package dev.tenure.recorder.gc;

import dev.tenure.recorder.hotspot.PerfCounters;
import java.lang.management.GarbageCollectorMXBean;
import org.jspecify.annotations.Nullable;

/** Pauses as jstat sees them, to the nanosecond. Without perf counters, to the millisecond. */
final class CounterClock implements PauseClock {
  private final PerfCounters counters;
  private final @Nullable GarbageCollectorMXBean bean;
  private final String invocations;
  private final String time;
  private final String entry;
  private final String exit;

  /** {@code bean} is null if none counts just these pauses. */
  CounterClock(PerfCounters counters, int index, @Nullable GarbageCollectorMXBean bean) {
    this.counters = counters;
    this.bean = bean;
    String prefix = "sun.gc.collector." + index + ".";
    invocations = prefix + "invocations";
    time = prefix + "time";
    entry = prefix + "lastEntryTime";
    exit = prefix + "lastExitTime";
  }

  @Override
  public long count() {
    return bean != null ? bean.getCollectionCount() : Math.max(0, counters.get(invocations));
  }

  @Override
  public long nanos() {
    long ticks = counters.get(time);
    if (ticks != PerfCounters.ABSENT) {
      return counters.ticksToNanos(ticks);
    }
    return bean == null ? 0 : 1_000_000 * bean.getCollectionTime();
  }

  @Override
  public long nanosOf(long number) {
    long ticks = counters.get(exit) - counters.get(entry);
    return counters.get(invocations) == number ? counters.ticksToNanos(ticks) : UNKNOWN;
  }
}
