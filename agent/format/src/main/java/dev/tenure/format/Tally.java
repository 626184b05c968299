package dev.tenure.format;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** What happened to the objects of one stack. Tallies add up over time and over stacks. */
public final class Tally {
  private final Map<Measure, Estimate> estimates = new EnumMap<>(Measure.class);
  private final Map<Spread, Distribution> spreads = new EnumMap<>(Spread.class);

  /** The estimate to read or add to. It starts at zero. */
  public Estimate of(Measure measure) {
    return estimates.computeIfAbsent(measure, unused -> new Estimate());
  }

  /** The distribution to read or add to. It starts empty. */
  public Distribution of(Spread spread) {
    return spreads.computeIfAbsent(spread, unused -> new Distribution());
  }

  /** The estimates that have been touched. */
  public Map<Measure, Estimate> estimates() {
    return Collections.unmodifiableMap(estimates);
  }

  /** The distributions that have been touched. */
  public Map<Spread, Distribution> spreads() {
    return Collections.unmodifiableMap(spreads);
  }

  public void add(Tally other) {
    other.estimates.forEach((measure, estimate) -> of(measure).add(estimate));
    other.spreads.forEach((spread, distribution) -> of(spread).add(distribution));
  }
}
