package dev.tenure.recorder.area;

import dev.tenure.format.Gauge;
import dev.tenure.recorder.hotspot.Flags;
import dev.tenure.recorder.hotspot.Internals;
import dev.tenure.recorder.hotspot.Privates;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Direct and mapped buffers. Asking for their beans starts the JVM's networking, and so fixes
 * java.net.preferIPv4Stack. That waits until the program has opened a channel, as it must to map.
 */
final class Buffers {
  private final Internals internals;
  private final Class<?> channels;
  private final AtomicLong directCount;
  private final AtomicLong directBytes;
  private final long maxDirectBytes;
  private final List<BufferPoolMXBean> pools = new ArrayList<>();

  Buffers(Internals internals, Privates privates) {
    this.internals = internals;
    try {
      channels = Class.forName("sun.nio.ch.FileChannelImpl", false, null);
      Class<?> bits = Class.forName("java.nio.Bits");
      boolean old = Internals.JDK == 8;
      directCount = (AtomicLong) privates.field(bits, old ? "count" : "COUNT").get(null);
      directBytes =
          (AtomicLong) privates.field(bits, old ? "totalCapacity" : "TOTAL_CAPACITY").get(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    long flag = Flags.number("MaxDirectMemorySize");
    maxDirectBytes = flag > 0 ? flag : Runtime.getRuntime().maxMemory();
  }

  void read(Map<Gauge, Long> gauges) {
    if (pools.isEmpty() && internals.isInitialised(channels)) {
      pools.addAll(ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class));
    }
    long mappedCount = 0;
    long mappedBytes = 0;
    for (BufferPoolMXBean pool : pools) {
      if (!pool.getName().equals("direct")) {
        mappedCount += pool.getCount();
        mappedBytes += pool.getTotalCapacity();
      }
    }
    gauges.put(Gauge.DIRECT_BUFFERS, directCount.get());
    gauges.put(Gauge.DIRECT_BYTES, directBytes.get());
    gauges.put(Gauge.DIRECT_MAX_BYTES, maxDirectBytes);
    gauges.put(Gauge.MAPPED_BUFFERS, mappedCount);
    gauges.put(Gauge.MAPPED_BYTES, mappedBytes);
  }
}
