package dev.tenure.analysis;

import dev.tenure.format.Counter;
import dev.tenure.format.Distribution;
import dev.tenure.format.Gauge;
import dev.tenure.format.Generation;
import dev.tenure.format.Interval;
import dev.tenure.format.PauseKind;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The VM's own figures for a stretch of a recording. None of them comes from samples. */
public final class Totals {
  private final Interval sum;
  private final Map<Gauge, Long> peaks = new EnumMap<>(Gauge.class);
  private final Gaps gaps;

  Totals(List<Moment> timeline, Gaps gaps) {
    this.gaps = gaps;
    sum = new Interval(timeline.get(0).vm().startMillis);
    for (Moment moment : timeline) {
      sum.add(moment.vm());
      moment.vm().gauges().forEach((gauge, value) -> peaks.merge(gauge, value, Math::max));
    }
  }

  public Gaps gaps() {
    return gaps;
  }

  public long startMillis() {
    return sum.startMillis;
  }

  public long endMillis() {
    return sum.endMillis();
  }

  public long middleMillis() {
    return startMillis() + millis() / 2;
  }

  public long millis() {
    return endMillis() - startMillis();
  }

  /** So short that the collections of Tenure's own start-up are most of what it shows. */
  public boolean isBrief() {
    return millis() < 1000 && startMillis() == 0;
  }

  public double seconds() {
    return millis() / 1e3;
  }

  public long get(Counter counter) {
    return sum.get(counter);
  }

  public @Nullable Long last(Gauge gauge) {
    return sum.gauges().get(gauge);
  }

  /** The highest reading. There is one at the end of each interval. */
  public @Nullable Long peak(Gauge gauge) {
    return peaks.get(gauge);
  }

  /** The parts that this heap was seen to have. */
  public List<Generation> generations() {
    return Arrays.stream(Generation.values()).filter(each -> last(each.used) != null).toList();
  }

  /** A sum of counters that need the VM's generations to be understood. */
  public Figure generationBytes(List<Counter> counters) {
    String reason = gaps.noGenerations() != null ? gaps.noGenerations() : gaps.noPromotion();
    return reason != null
        ? Figure.unknown(reason)
        : Figure.of((double) counters.stream().mapToLong(this::get).sum(), 0);
  }

  public Figure allocatedBytes() {
    return Figure.of((double) get(Counter.ALLOCATED_BYTES), 0);
  }

  /** Into old, by young collections or straight from allocation. */
  public Figure promotedBytes() {
    return generationBytes(Generation.PROMOTION);
  }

  public boolean promotionIsLowerBound() {
    return get(Counter.INEXACT_COLLECTIONS) + get(Counter.MISSED_COLLECTIONS) > 0;
  }

  /**
   * False under a collector that Tenure does not know, whose counts and pauses are then not zero
   * but unknown.
   */
  public boolean knowsCollections() {
    return gaps.noGenerations() == null;
  }

  /** ZGC's and Shenandoah's. */
  public long cycles() {
    return get(Counter.YOUNG_CYCLES) + get(Counter.OLD_CYCLES);
  }

  /** The kinds that this collector has, or has been seen to have. */
  public List<PauseKind> pauseKinds() {
    List<PauseKind> usual =
        gaps.noPromotion() == null
            ? List.of(PauseKind.YOUNG, PauseKind.FULL)
            : List.of(PauseKind.CYCLE);
    return Arrays.stream(PauseKind.values())
        .filter(kind -> usual.contains(kind) || get(kind.count) > 0)
        .toList();
  }

  public double pauseMillis(PauseKind kind) {
    return get(kind.nanos) / 1e6;
  }

  public double pausedShare() {
    return Arrays.stream(PauseKind.values()).mapToDouble(this::pauseMillis).sum() / millis();
  }

  public Percentiles pauses(PauseKind... kinds) {
    Distribution micros = new Distribution();
    for (PauseKind kind : kinds) {
      micros.add(sum.pauseMicros(kind));
    }
    return Percentiles.ofMicros(micros);
  }

  /** The mean survivor bytes of each age after a young collection. Parallel keeps no table. */
  public SortedMap<Long, Long> meanAgeTable() {
    SortedMap<Long, Long> mean = new TreeMap<>();
    Distribution table = sum.ageTable();
    for (int i = 0; i < table.size() && get(Counter.AGE_TABLES) > 0; i++) {
      mean.put(table.keyAt(i), table.amountAt(i) / get(Counter.AGE_TABLES));
    }
    return mean;
  }
}
