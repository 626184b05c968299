package dev.tenure.recorder.gc;

import dev.tenure.recorder.hotspot.PerfCounters;
import java.lang.management.GarbageCollectorMXBean;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Where each version of ZGC shows its pauses. */
final class ZgcClocks {
  private ZgcClocks() {}

  static List<PauseClock> of(PerfCounters counters) {
    GarbageCollectorMXBean only = Beans.find("ZGC");
    GarbageCollectorMXBean pauses = Beans.find("ZGC Pauses");
    if (only != null) {
      return Collections.singletonList(new ByCycle(only, new Safepoints(counters)));
    } else if (pauses != null) {
      return Collections.singletonList(new CounterClock(counters, 2, pauses));
    }
    return Arrays.asList(
        new CounterClock(counters, 0, Beans.collector("ZGC Minor Pauses")),
        new CounterClock(counters, 2, Beans.collector("ZGC Major Pauses")));
  }

  /** JDK 11's bean counts cycles but times their pauses. It counts a cycle at its last pause. */
  private static final class ByCycle implements PauseClock {
    private static final int PAUSES = 3;

    private final GarbageCollectorMXBean bean;
    private final Safepoints safepoints;

    ByCycle(GarbageCollectorMXBean bean, Safepoints safepoints) {
      this.bean = bean;
      this.safepoints = safepoints;
    }

    @Override
    public void poll() {
      safepoints.poll();
    }

    @Override
    public long count() {
      return PAUSES * bean.getCollectionCount();
    }

    @Override
    public long nanos() {
      return 1_000_000 * bean.getCollectionTime();
    }

    @Override
    public long nanosOf(long number) {
      return safepoints.nanosBack(count() - number);
    }
  }
}
