package dev.tenure.recorder.gc;

import dev.tenure.format.Gauge;
import dev.tenure.recorder.hotspot.Management;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The collector's beans, reached directly: the platform MBean server would start the application's
 * logging.
 */
public final class Beans {
  private Beans() {}

  public static List<GarbageCollectorMXBean> collectors() {
    return Management.HAS_BEANS
        ? ManagementFactory.getGarbageCollectorMXBeans()
        : Collections.emptyList();
  }

  static @Nullable GarbageCollectorMXBean find(String name) {
    for (GarbageCollectorMXBean bean : collectors()) {
      if (bean.getName().equals(name)) {
        return bean;
      }
    }
    return null;
  }

  static GarbageCollectorMXBean collector(String name) {
    GarbageCollectorMXBean bean = find(name);
    if (bean == null) {
      throw new UnsupportedOperationException("the VM has no collector named " + name);
    }
    return bean;
  }

  static MemoryPoolMXBean poolEndingIn(String suffix) {
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      if (pool.getName().endsWith(suffix)) {
        return pool;
      }
    }
    throw new UnsupportedOperationException("the VM has no pool named " + suffix);
  }

  public static void readWholeHeap(Map<Gauge, Long> gauges) {
    if (!Management.HAS_BEANS) {
      return;
    }
    read(
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage(),
        gauges,
        Gauge.HEAP_USED_BYTES,
        Gauge.HEAP_COMMITTED_BYTES);
  }

  static void read(MemoryUsage usage, Map<Gauge, Long> gauges, Gauge used, Gauge committed) {
    gauges.put(used, usage.getUsed());
    gauges.put(committed, usage.getCommitted());
  }
}
