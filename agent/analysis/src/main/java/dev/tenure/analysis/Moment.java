package dev.tenure.analysis;

import dev.tenure.format.Counter;
import dev.tenure.format.Distribution;
import dev.tenure.format.Interval;
import dev.tenure.format.PauseKind;
import dev.tenure.format.Spread;
import dev.tenure.format.Tally;

/**
 * One interval of the timeline, without the tallies that make up most of a recording.
 *
 * @param vm the interval's counters, gauges and pauses
 * @param livedAtLeastMillis the bytes of all sites that died in it, by their shortest lifetime
 * @param livedAtMostMillis the same, by their longest
 */
public record Moment(Interval vm, Distribution livedAtLeastMillis, Distribution livedAtMostMillis) {
  static Moment of(Interval interval) {
    Interval vm = new Interval(interval.startMillis);
    vm.endAt(interval.endMillis());
    for (Counter counter : Counter.values()) {
      vm.add(counter, interval.get(counter));
    }
    for (PauseKind kind : PauseKind.values()) {
      vm.pauseMicros(kind).add(interval.pauseMicros(kind));
    }
    vm.gauges().putAll(interval.gauges());
    vm.setLoaders(interval.loaders());
    vm.ageTable().add(interval.ageTable());
    return new Moment(
        vm,
        sum(interval, Spread.LIVED_AT_LEAST_MILLIS),
        sum(interval, Spread.LIVED_AT_MOST_MILLIS));
  }

  private static Distribution sum(Interval interval, Spread spread) {
    Distribution sum = new Distribution();
    for (Tally tally : interval.tallies().values()) {
      Distribution part = tally.spreads().get(spread);
      if (part != null) {
        sum.add(part);
      }
    }
    return sum;
  }
}
