package dev.tenure.recorder.area;

import dev.tenure.format.Gauge;
import dev.tenure.recorder.hotspot.Flags;
import dev.tenure.recorder.hotspot.Internals;
import dev.tenure.recorder.hotspot.Privates;
import dev.tenure.recorder.hotspot.Threads;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How many platform threads there are, and how much address space their stacks have reserved. */
final class ThreadStacks {
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  /** Zero if the VM leaves it to the system. */
  private final long defaultBytes = Flags.number("ThreadStackSize") << 10;

  /** The fields that lead from a Thread to the size it asked for. Empty if they cannot be read. */
  private final List<Field> path = new ArrayList<>();

  private long started = -1;
  private long count;
  private long reservedBytes;

  ThreadStacks(Privates privates) {
    try {
      if (Internals.JDK >= 19) {
        path.add(privates.field(Thread.class, "holder"));
      }
      path.add(privates.field(path.isEmpty() ? Thread.class : path.get(0).getType(), "stackSize"));
    } catch (NoSuchFieldException | RuntimeException anotherVm) {
      path.clear();
    }
  }

  void read(Map<Gauge, Long> gauges) {
    long startedNow = threads.getTotalStartedThreadCount();
    long countNow = threads.getThreadCount();
    gauges.put(Gauge.THREADS, countNow);
    if (defaultBytes == 0 || path.isEmpty()) {
      return;
    }
    if (startedNow != started || countNow != count) {
      // A thread that native code has attached is in the count, and may be in no group.
      reservedBytes = countNow * defaultBytes + beyondDefault();
      started = startedNow;
      count = countNow;
    }
    gauges.put(Gauge.STACK_RESERVED_BYTES, reservedBytes);
  }

  private long beyondDefault() {
    long bytes = 0;
    for (Thread thread : Threads.all()) {
      long asked = askedBytes(thread);
      bytes += asked > 0 ? asked - defaultBytes : 0;
    }
    return bytes;
  }

  private long askedBytes(Thread thread) {
    Object value = thread;
    try {
      for (int i = 0; i < path.size() && value != null; i++) {
        value = path.get(i).get(value);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    return value == null ? 0 : (Long) value;
  }
}
