package dev.tenure.recorder.metrics;

import dev.tenure.format.Counter;
import dev.tenure.format.Distribution;
import dev.tenure.format.Gauge;
import dev.tenure.format.Generation;
import dev.tenure.format.Interval;
import dev.tenure.format.Note;
import dev.tenure.format.PauseKind;
import io.prometheus.metrics.model.snapshots.ClassicHistogramBuckets;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot.HistogramDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The VM's own figures. One that this VM does not give has no series. */
final class HeapMetrics {
  private static final double[] PAUSE_BOUNDS_SECONDS = {
    0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, Double.POSITIVE_INFINITY
  };

  private final Interval sum = new Interval(0);
  private final Map<Long, Long> latestAgeTable = new TreeMap<>();

  /** Not {@code Interval.add}, which would keep a tally for every stack. */
  void add(Interval interval) {
    for (Counter counter : Counter.values()) {
      sum.add(counter, interval.get(counter));
    }
    sum.gauges().putAll(interval.gauges());
    sum.setLoaders(interval.loaders());
    for (PauseKind kind : PauseKind.values()) {
      sum.pauseMicros(kind).add(interval.pauseMicros(kind));
    }
    long tables = interval.get(Counter.AGE_TABLES);
    if (tables > 0) {
      Distribution ages = interval.ageTable();
      latestAgeTable.clear();
      for (int i = 0; i < ages.size(); i++) {
        latestAgeTable.put(ages.keyAt(i), ages.amountAt(i) / tables);
      }
    }
  }

  void addTo(MetricSnapshots.Builder out, Set<Note.Kind> gaps) {
    out.metricSnapshot(
        count("allocated_bytes", "Allocated by the program.", Counter.ALLOCATED_BYTES));
    new AreaMetrics(sum).addTo(out);
    out.metricSnapshot(count("lost_samples", "Dropped by a full buffer.", Counter.LOST_SAMPLES));
    addOccupancy(out);
    if (gaps.contains(Note.Kind.NO_GENERATIONS)) {
      return;
    }
    out.metricSnapshot(pauses());
    out.metricSnapshot(
        new Family("old_examinations", "Collections that looked at all that is old.")
            .with((double) sum.examinations())
            .asCounter());
    if (gaps.contains(Note.Kind.NO_PROMOTION)) {
      out.metricSnapshot(
          new Family("cycles", "Concurrent cycles of ZGC or Shenandoah.")
              .with((double) sum.get(Counter.YOUNG_CYCLES), labels(Generation.YOUNG))
              .with((double) sum.get(Counter.OLD_CYCLES), labels(Generation.OLD))
              .asCounter());
    } else {
      addFlows(out);
      addAges(out);
    }
  }

  private MetricSnapshot count(String name, String help, Counter counter) {
    return new Family(name, help).with((double) sum.get(counter)).asCounter();
  }

  private double total(List<Counter> counters) {
    return (double) counters.stream().mapToLong(sum::get).sum();
  }

  private static String[] labels(Generation generation) {
    return new String[] {"generation", generation.label()};
  }

  private void addOccupancy(MetricSnapshots.Builder out) {
    Family used = new Family("generation_used_bytes", "In use, garbage included.");
    Family committed = new Family("generation_committed_bytes", "Taken from the system.");
    for (Generation generation : Generation.values()) {
      used.withIfKnown(sum.gauges().get(generation.used), labels(generation));
      committed.withIfKnown(sum.gauges().get(generation.committed), labels(generation));
    }
    out.metricSnapshot(used.asGauge()).metricSnapshot(committed.asGauge());
  }

  private void addFlows(MetricSnapshots.Builder out) {
    out.metricSnapshot(
        new Family("promoted_bytes", "Promoted by young collections, or born old.")
            .with(total(Generation.PROMOTION))
            .asCounter());
    Family in = new Family("generation_in_bytes", "What has entered the generation.");
    Family left = new Family("generation_out_bytes", "What has left it, dead or alive.");
    for (Generation generation : Generation.USUAL) {
      in.with(total(generation.in), labels(generation));
      left.with(total(generation.out), labels(generation));
    }
    out.metricSnapshot(in.asCounter()).metricSnapshot(left.asCounter());
  }

  private void addAges(MetricSnapshots.Builder out) {
    Family threshold = new Family("tenuring_threshold", "The age at which objects are promoted.");
    threshold.withIfKnown(sum.gauges().get(Gauge.TENURING_THRESHOLD));
    Family ages = new Family("survivor_age_bytes", "By age, after the latest young collections.");
    latestAgeTable.forEach((age, bytes) -> ages.with((double) bytes, "age", age.toString()));
    out.metricSnapshot(threshold.asGauge()).metricSnapshot(ages.asGauge());
  }

  private HistogramSnapshot pauses() {
    HistogramSnapshot.Builder pauses =
        HistogramSnapshot.builder().name("tenure_pause_seconds").help("Pauses for collection.");
    for (PauseKind kind : PauseKind.values()) {
      pauses.dataPoint(
          HistogramDataPointSnapshot.builder()
              .labels(Labels.of("kind", kind.name().toLowerCase(Locale.ROOT)))
              .classicHistogramBuckets(buckets(sum.pauseMicros(kind)))
              .sum(sum.get(kind.nanos) / 1e9)
              .build());
    }
    return pauses.build();
  }

  private static ClassicHistogramBuckets buckets(Distribution micros) {
    long[] counts = new long[PAUSE_BOUNDS_SECONDS.length];
    for (int i = 0; i < micros.size(); i++) {
      int found = Arrays.binarySearch(PAUSE_BOUNDS_SECONDS, micros.keyAt(i) / 1e6);
      counts[found < 0 ? -found - 1 : found] += micros.amountAt(i);
    }
    return ClassicHistogramBuckets.of(PAUSE_BOUNDS_SECONDS, counts);
  }
}
