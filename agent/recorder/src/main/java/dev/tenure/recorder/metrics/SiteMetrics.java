package dev.tenure.recorder.metrics;

import dev.tenure.format.Estimate;
import dev.tenure.format.Frame;
import dev.tenure.format.Interval;
import dev.tenure.format.Measure;
import dev.tenure.format.Note;
import dev.tenure.format.Stack;
import dev.tenure.format.Tally;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * Estimates for the leading sites. A site is a method and a type here: a line number would start
 * new series with every release.
 */
final class SiteMetrics {
  /** By each of three measures, so a scrape has at most 30 sites. */
  private static final int LEADERS = 10;

  private static final int MAX_LABEL_CHARS = 200;

  /** Leaders are chosen by about this much of the recent past, so that a new one soon shows. */
  private static final double MEMORY_MILLIS = 600_000;

  private static final class Site {
    final String[] labels;
    double allocatedBytes;
    double promotedBytes;
    double liveBytes;
    double unexaminedBytes;
    double recentlyAllocated;
    double recentlyPromoted;

    Site(List<String> name) {
      labels = new String[] {"frame", name.get(0), "type", name.get(1)};
    }
  }

  private final Map<List<String>, Site> sites = new HashMap<>();
  private final List<Site> siteOfStack = new ArrayList<>();

  void add(Stack stack) {
    Frame frame = stack.frames.isEmpty() ? null : stack.frames.get(Frame.siteIn(stack.frames));
    String method = frame == null ? "(unknown)" : frame.className + "." + frame.method;
    List<String> name = Arrays.asList(cut(method), cut(stack.type));
    siteOfStack.add(sites.computeIfAbsent(name, Site::new));
  }

  private static String cut(String label) {
    return label.substring(Math.max(0, label.length() - MAX_LABEL_CHARS));
  }

  void add(Interval interval) {
    double kept = Math.exp((interval.startMillis - interval.endMillis()) / MEMORY_MILLIS);
    for (Site site : sites.values()) {
      site.recentlyAllocated *= kept;
      site.recentlyPromoted *= kept;
    }
    interval.tallies().forEach((stack, tally) -> add(siteOfStack.get(stack), tally));
  }

  private static void add(Site site, Tally tally) {
    double allocated = bytes(tally, Measure.allocated());
    double promoted = bytes(tally, Measure.promoted());
    site.allocatedBytes += allocated;
    site.recentlyAllocated += allocated;
    site.promotedBytes += promoted;
    site.recentlyPromoted += promoted;
    site.liveBytes += bytes(tally, Measure.live());
    site.unexaminedBytes += bytes(tally, Measure.IN_OLD_UNEXAMINED);
  }

  private static double bytes(Tally tally, Measure... measures) {
    double bytes = 0;
    for (Measure measure : measures) {
      Estimate estimate = tally.estimates().get(measure);
      bytes += estimate == null ? 0 : estimate.bytes();
    }
    return bytes;
  }

  /** A hidden figure has no series: a zero would say that nothing is promoted. */
  void addTo(MetricSnapshots.Builder out, Set<Note.Kind> gaps) {
    Set<Site> leaders = new LinkedHashSet<>();
    addLeaders(leaders, site -> site.recentlyPromoted);
    addLeaders(leaders, site -> site.recentlyAllocated);
    addLeaders(leaders, site -> site.liveBytes + site.unexaminedBytes);
    Family allocated = new Family("site_allocated_bytes", "Allocated by a site, estimated.");
    Family promoted = new Family("site_promoted_bytes", "Promoted or born old, estimated.");
    Family live = new Family("site_live_bytes", "Alive when last examined, estimated.");
    Family unexamined = new Family("site_unexamined_bytes", "In old, and perhaps dead, estimated.");
    for (Site site : leaders) {
      allocated.with(Math.rint(site.allocatedBytes), site.labels);
      promoted.with(Math.rint(site.promotedBytes), site.labels);
      live.with(Math.max(0, Math.rint(site.liveBytes)), site.labels);
      unexamined.with(Math.max(0, Math.rint(site.unexaminedBytes)), site.labels);
    }
    out.metricSnapshot(allocated.asCounter());
    if (!gaps.contains(Note.Kind.NO_AGES)) {
      if (!gaps.contains(Note.Kind.NO_PROMOTION)) {
        out.metricSnapshot(promoted.asCounter());
      }
      out.metricSnapshot(live.asGauge()).metricSnapshot(unexamined.asGauge());
    }
  }

  private void addLeaders(Set<Site> leaders, ToDoubleFunction<Site> bytes) {
    sites.values().stream()
        .filter(site -> bytes.applyAsDouble(site) >= 1)
        .sorted(Comparator.comparingDouble(bytes).reversed())
        .limit(LEADERS)
        .forEach(leaders::add);
  }
}
