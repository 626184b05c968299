package dev.tenure.format;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that happened in a stretch of time: about a second, or longer in the older part of a long
 * recording. The sum of a recording's intervals is the whole of it.
 */
@SuppressWarnings("EnumOrdinal") // An index in memory, never written out.
public final class Interval {
  private static final int COUNTERS = Counter.values().length;

  public final long startMillis;
  private long endMillis;
  private final long[] counters = new long[COUNTERS];
  private final Map<Gauge, Long> gauges = new EnumMap<>(Gauge.class);
  private final Map<PauseKind, Distribution> pauses = new EnumMap<>(PauseKind.class);
  private final Distribution ageTable = new Distribution();
  private final Map<Integer, Tally> tallies = new TreeMap<>();
  private List<LoaderGroup> loaders = Collections.emptyList();

  public Interval(long startMillis) {
    this.startMillis = startMillis;
    this.endMillis = startMillis;
  }

  public long endMillis() {
    return endMillis;
  }

  public void endAt(long millis) {
    endMillis = millis;
  }

  public long get(Counter counter) {
    return counters[counter.ordinal()];
  }

  public void add(Counter counter, long amount) {
    counters[counter.ordinal()] += amount;
  }

  /** How often a collection looked at all that is old. */
  public long examinations() {
    return get(Counter.FULL_COLLECTIONS) + get(Counter.MARKINGS) + get(Counter.EXAMINATIONS);
  }

  /** Appends the interval that follows this one. */
  public void add(Interval next) {
    endMillis = next.endMillis;
    for (int i = 0; i < COUNTERS; i++) {
      counters[i] += next.counters[i];
    }
    gauges.putAll(next.gauges);
    loaders = next.loaders;
    next.pauses.forEach((kind, micros) -> pauseMicros(kind).add(micros));
    ageTable.add(next.ageTable);
    next.tallies.forEach((stack, tally) -> tally(stack).add(tally));
  }

  public Map<Gauge, Long> gauges() {
    return gauges;
  }

  /** As of its end. Empty in a recording of format 1. */
  public List<LoaderGroup> loaders() {
    return loaders;
  }

  public void setLoaders(List<LoaderGroup> groups) {
    loaders = groups;
  }

  /** How many pauses took each number of microseconds, rounded to within 1%. */
  public Distribution pauseMicros(PauseKind kind) {
    return pauses.computeIfAbsent(kind, unused -> new Distribution());
  }

  /** The VM's survivor bytes by age, summed over {@link Counter#AGE_TABLES} collections. */
  public Distribution ageTable() {
    return ageTable;
  }

  public Tally tally(int stackId) {
    return tallies.computeIfAbsent(stackId, unused -> new Tally());
  }

  /** By {@link Stack#id}. */
  public Map<Integer, Tally> tallies() {
    return Collections.unmodifiableMap(tallies);
  }
}
