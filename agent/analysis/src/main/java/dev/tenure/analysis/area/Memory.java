package dev.tenure.analysis.area;

import dev.tenure.analysis.Moment;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Totals;
import dev.tenure.format.Area;
import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import dev.tenure.format.Interval;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a stretch of a recording says of the memory outside the heap. A figure that it lacks is
 * null.
 */
public final class Memory {
  /** {@code usedBytes} and {@code committedBytes} are as of the end. */
  public record Usage(
      Area area,
      @Nullable Long usedBytes,
      @Nullable Long peakUsedBytes,
      @Nullable Long committedBytes,
      @Nullable Long maxBytes) {}

  /** {@code millis} includes {@code reachMillis}, the time that threads took to stop. */
  public record Safepoints(long count, double millis, double reachMillis) {}

  /** An area that ran out, and the intervals in which it did. */
  public record Shortfall(Area area, List<Interval> intervals) {
    public Interval first() {
      return intervals.get(0);
    }
  }

  private final Profile profile;
  private final Totals totals;

  public Memory(Profile profile) {
    this.profile = profile;
    this.totals = profile.totals();
  }

  /** False for a recording of format 1, or of a JVM without its management modules. */
  public boolean isRecorded() {
    return totals.last(Gauge.CLASSES) != null;
  }

  public List<Usage> areas() {
    return Area.OUTSIDE_HEAP.stream()
        .map(
            area ->
                new Usage(
                    area,
                    last(area.used),
                    area.used == null ? null : totals.peak(area.used),
                    last(area.committed),
                    last(area.max)))
        .toList();
  }

  private @Nullable Long last(@Nullable Gauge gauge) {
    return gauge == null ? null : totals.last(gauge);
  }

  public @Nullable Safepoints safepoints() {
    return totals.get(Counter.SAFEPOINT_READINGS) == 0
        ? null
        : new Safepoints(
            totals.get(Counter.SAFEPOINTS),
            totals.get(Counter.SAFEPOINT_NANOS) / 1e6,
            totals.get(Counter.SAFEPOINT_SYNC_NANOS) / 1e6);
  }

  /** The one that ran out first comes first: the others may be its consequences. */
  public List<Shortfall> shortfalls() {
    return Stream.of(Area.values())
        .map(area -> new Shortfall(area, intervalsWith(area.ranOut)))
        .filter(shortfall -> !shortfall.intervals().isEmpty())
        .sorted(Comparator.comparingLong(shortfall -> shortfall.first().startMillis))
        .toList();
  }

  private List<Interval> intervalsWith(@Nullable Counter counter) {
    return profile.timeline().stream()
        .map(Moment::vm)
        .filter(interval -> counter != null && interval.get(counter) > 0)
        .toList();
  }

  /** As of the end. */
  public LoaderTree loaders() {
    return LoaderTree.of(profile.timeline().get(profile.timeline().size() - 1).vm().loaders());
  }

  /** Why each figure that is null is so, by its name in JSON. */
  public Map<String, String> unknown() {
    Map<String, String> reasons = new LinkedHashMap<>();
    if (!isRecorded()) {
      reasons.put(
          "memory", "an earlier Tenure made the recording, or the JVM lacks jdk.management");
      return reasons;
    }
    if (last(Gauge.CLASS_SPACE_USED_BYTES) == null) {
      reasons.put(Area.CLASS_SPACE.key(), "this VM keeps its classes in metaspace itself");
    }
    if (last(Gauge.STACK_RESERVED_BYTES) == null) {
      reasons.put(Area.THREAD_STACKS.key(), "this VM does not give the size of a stack");
    }
    if (last(Gauge.INTERNED_STRINGS) == null) {
      reasons.put(
          "internedStrings", "counting them needs a pause: ask with the agent option strings");
    }
    if (safepoints() == null) {
      reasons.put("safepoints", "the VM's counters are switched off");
    }
    return reasons;
  }
}
