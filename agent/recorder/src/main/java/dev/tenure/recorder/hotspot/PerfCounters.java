package dev.tenure.recorder.hotspot;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The VM's live counters, the ones that jstat shows. Any thread may read them. */
public final class PerfCounters {
  /** The value of a counter that this VM does not have. With -XX:-UsePerfData it has none. */
  public static final long ABSENT = -1;

  private static final int MAGIC = 0xCAFEC0C0;
  private static final int PROLOGUE_BYTES = 32;

  private final ByteBuffer memory;
  private final double nanosPerTick;
  private final Map<String, Integer> offsets = new HashMap<>();

  /** Takes {@link Internals} as proof that the JDK's packages are open. */
  public PerfCounters(Internals unused) throws ReflectiveOperationException {
    Class<?> type =
        Class.forName(Internals.HAS_MODULES ? "jdk.internal.perf.Perf" : "sun.misc.Perf");
    Object perf = type.getMethod("getPerf").invoke(null);
    nanosPerTick = 1e9 / (Long) type.getMethod("highResFrequency").invoke(perf);
    memory = attach(perf);
    index();
  }

  /** Reads a copy of another JVM's counters, whose ticks are taken to be nanoseconds. */
  public PerfCounters(ByteBuffer copy) {
    memory = copy;
    nanosPerTick = 1;
    index();
  }

  private static ByteBuffer attach(Object perf) throws ReflectiveOperationException {
    try {
      try {
        return (ByteBuffer) perf.getClass().getMethod("attach", int.class).invoke(perf, 0);
      } catch (NoSuchMethodException olderJdk) {
        return (ByteBuffer)
            perf.getClass().getMethod("attach", int.class, String.class).invoke(perf, 0, "r");
      }
    } catch (InvocationTargetException switchedOff) {
      return ByteBuffer.allocate(0);
    }
  }

  /** The layout is PerfDataPrologue, then PerfDataEntry, in HotSpot's perfMemory.hpp. */
  private void index() {
    if (memory.capacity() < PROLOGUE_BYTES || memory.getInt(0) != MAGIC) {
      return;
    }
    memory.order(memory.get(4) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    int entry = memory.getInt(24);
    for (int left = memory.getInt(28); left > 0; left--, entry += memory.getInt(entry)) {
      offsets.put(textAt(entry + memory.getInt(entry + 4)), entry + memory.getInt(entry + 16));
    }
  }

  private String textAt(int start) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (int i = start; memory.get(i) != 0; i++) {
      text.write(memory.get(i));
    }
    return new String(text.toByteArray(), StandardCharsets.UTF_8);
  }

  public long get(String name) {
    Integer offset = offsets.get(name);
    return offset == null ? ABSENT : memory.getLong(offset);
  }

  /** Empty if absent. */
  public String text(String name) {
    Integer offset = offsets.get(name);
    return offset == null ? "" : textAt(offset);
  }

  /** Converts the unit of the counters that hold times. */
  public long ticksToNanos(long ticks) {
    return Math.round(ticks * nanosPerTick);
  }
}
