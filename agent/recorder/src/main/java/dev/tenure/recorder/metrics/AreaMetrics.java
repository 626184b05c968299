package dev.tenure.recorder.metrics;

import dev.tenure.format.Area;
import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import dev.tenure.format.Interval;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;

/** The memory outside the heap. A figure that this VM does not give has no series. */
final class AreaMetrics {
  private final Interval sum;

  /** Takes the sum of all intervals so far. */
  AreaMetrics(Interval sum) {
    this.sum = sum;
  }

  void addTo(MetricSnapshots.Builder out) {
    if (!sum.gauges().containsKey(Gauge.CLASSES)) {
      return;
    }
    addAreas(out);
    addGauge(out, "classes", "Loaded now.", Gauge.CLASSES);
    addGauge(out, "threads", "Platform threads that run Java.", Gauge.THREADS);
    addGauge(out, "interned_strings", "Entries in the string table.", Gauge.INTERNED_STRINGS);
    addGauge(
        out, "pending_finalization", "Objects queued for finalize.", Gauge.PENDING_FINALIZATION);
    addCounter(out, "classes_loaded", "Since recording began.", Counter.CLASSES_LOADED, 1);
    addCounter(out, "classes_unloaded", "Since recording began.", Counter.CLASSES_UNLOADED, 1);
    if (sum.get(Counter.SAFEPOINT_READINGS) > 0) {
      addCounter(out, "safepoints", "Pauses for any reason.", Counter.SAFEPOINTS, 1);
      addCounter(out, "safepoint_seconds", "Their time.", Counter.SAFEPOINT_NANOS, 1e9);
      addCounter(
          out,
          "safepoint_reach_seconds",
          "The part spent on stopping threads.",
          Counter.SAFEPOINT_SYNC_NANOS,
          1e9);
    }
    long loaders = sum.loaders().stream().mapToLong(group -> group.loaders).sum();
    out.metricSnapshot(
        new Family("class_loaders", "Not known to have been collected.")
            .with((double) loaders)
            .asGauge());
  }

  private void addAreas(MetricSnapshots.Builder out) {
    Family used = new Family("area_used_bytes", "In use. For thread stacks, reserved.");
    Family committed = new Family("area_committed_bytes", "Taken from the system.");
    Family max = new Family("area_max_bytes", "The limit, where there is one.");
    Family ranOut =
        new Family("area_ran_out", "Intervals of about a second with an OutOfMemoryError.");
    for (Area area : Area.values()) {
      used.withIfKnown(sum.gauges().get(area.used), "area", area.key());
      committed.withIfKnown(sum.gauges().get(area.committed), "area", area.key());
      max.withIfKnown(sum.gauges().get(area.max), "area", area.key());
      if (area.ranOut != null) {
        ranOut.with((double) sum.get(area.ranOut), "area", area.key());
      }
    }
    out.metricSnapshot(used.asGauge()).metricSnapshot(committed.asGauge());
    out.metricSnapshot(max.asGauge()).metricSnapshot(ranOut.asCounter());
  }

  private void addGauge(MetricSnapshots.Builder out, String name, String help, Gauge gauge) {
    out.metricSnapshot(new Family(name, help).withIfKnown(sum.gauges().get(gauge)).asGauge());
  }

  private void addCounter(
      MetricSnapshots.Builder out, String name, String help, Counter counter, double unit) {
    out.metricSnapshot(new Family(name, help).with((double) sum.get(counter) / unit).asCounter());
  }
}
