package dev.tenure.recorder.area;

import dev.tenure.format.Area;
import dev.tenure.format.Counter;
import dev.tenure.format.Interval;
import dev.tenure.recorder.hotspot.Jvmti;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds out whether an OutOfMemoryError was thrown in an interval, and for lack of what. */
final class Exhaustion {
  /** Metaspace is committed in pieces, and the last may not fit. */
  private static final double FULL = 0.97;

  /** A sign counts in its own interval and the next, since the error may fall just after it. */
  private static final int SIGN_INTERVALS = 2;

  private final @Nullable Jvmti jvmti;
  private final List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
  private int metaspaceSigns;
  private boolean wasFull;

  Exhaustion(@Nullable Jvmti jvmti) {
    this.jvmti = jvmti;
    // Forgets what was thrown between recordings.
    count(new Interval(0));
    metaspaceSigns = 0;
  }

  /** The VM's last try before it gives up on metaspace, as JDK 8 and the later ones name it. */
  void heard(String cause) {
    if (cause.equals("Last ditch collection")
        || cause.equals("Metadata GC Clear Soft References")) {
      metaspaceSigns = SIGN_INTERVALS;
    }
  }

  void count(Interval interval) {
    double metaspace = peakShare(Area.METASPACE);
    double classSpace = peakShare(Area.CLASS_SPACE);
    // The notification of that collection may itself have found no room.
    if (Math.max(metaspace, classSpace) >= FULL && !wasFull) {
      wasFull = true;
      metaspaceSigns = SIGN_INTERVALS;
    }

    // Nothing below allocates, so what has been taken is also booked.
    boolean byVm = jvmti != null && jvmti.takeExhaustion();
    String message = TenureProbe.outOfMemoryMessage;
    TenureProbe.outOfMemoryMessage = null;
    if (message != null && message.contains("irect buffer memory")) {
      interval.add(Counter.DIRECT_RAN_OUT, 1);
    }
    if (message != null && message.contains("native thread")) {
      interval.add(Counter.THREADS_RAN_OUT, 1);
    } else if (byVm && metaspaceSigns > 0) {
      boolean ofClasses = classSpace > Math.max(metaspace, 0.5);
      interval.add(ofClasses ? Counter.CLASS_SPACE_RAN_OUT : Counter.METASPACE_RAN_OUT, 1);
    } else if (byVm) {
      interval.add(Counter.HEAP_RAN_OUT, 1);
    }
    metaspaceSigns = Math.max(0, metaspaceSigns - 1);
  }

  /** How near to its limit an area has ever been. Zero if it has none. */
  private double peakShare(Area area) {
    for (MemoryPoolMXBean pool : pools) {
      if (Readings.areaOf(pool) == area) {
        MemoryUsage peak = pool.getPeakUsage();
        return peak.getMax() > 0 ? (double) peak.getCommitted() / (double) peak.getMax() : 0;
      }
    }
    return 0;
  }
}
