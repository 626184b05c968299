package dev.tenure.cli.report;

import dev.tenure.analysis.History.Point;
import dev.tenure.analysis.Percentiles;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.format.Area;
import dev.tenure.format.Generation;
import dev.tenure.format.Interval;
import dev.tenure.format.PauseKind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/** The page's series over time, at no more points than a screen can show. */
final class TimelineData {
  private static final int MAX_STEPS = 500;
  private static final int SPARK_STEPS = 40;
  private static final int STACKED_SITES = 7;

  private final Json json;
  private final Profile profile;
  private final List<Site> sites;
  private final List<Interval> steps = new ArrayList<>();

  TimelineData(Json json, Profile profile, List<Site> sites) {
    this.json = json;
    this.profile = profile;
    this.sites = sites;
    long stepMillis = profile.totals().millis() / MAX_STEPS;
    profile.timeline().forEach(moment -> addToSteps(moment.vm(), stepMillis));
  }

  private void addToSteps(Interval interval, long stepMillis) {
    if (steps.isEmpty() || lastStep().endMillis() - lastStep().startMillis > stepMillis) {
      steps.add(new Interval(interval.startMillis));
    }
    lastStep().add(interval);
  }

  private Interval lastStep() {
    return steps.get(steps.size() - 1);
  }

  void fields() throws IOException {
    json.name("millis").array(steps, step -> json.value(step.endMillis()));
    json.name("generations").objects(profile.totals().generations(), this::generation);
    json.name("pauses").objects(profile.totals().pauseKinds(), this::pauses);
    json.name("areas").objects(Area.OUTSIDE_HEAP, this::area);
    json.name("examinedMillis").array(profile.examinedMillis(), json::value);
    List<Site> stacked =
        sites.stream()
            .filter(site -> peakOld(site) > 0)
            .sorted(Comparator.comparingDouble(site -> -peakOld(site)))
            .limit(STACKED_SITES)
            .toList();
    json.name("oldBySite").objects(stacked, this::oldOfSite);
    json.name("oldOfAllSites").array(steps, step -> json.value(old(profile.sites(), step)));
    json.name("keptObjects").array(sites, this::keptObjects);
  }

  private void generation(Generation generation) throws IOException {
    json.field("name", generation.label());
    json.name("bytes").array(steps, step -> json.value(step.gauges().get(generation.used)));
  }

  private void area(Area area) throws IOException {
    json.field("name", area.label);
    json.name("bytes").array(steps, step -> json.value(step.gauges().get(area.used)));
  }

  private void pauses(PauseKind kind) throws IOException {
    json.field("kind", Units.word(kind));
    json.name("longestMillis")
        .array(
            steps,
            step -> {
              Percentiles pauses = Percentiles.ofMicros(step.pauseMicros(kind));
              json.value(pauses.isEmpty() ? null : pauses.millisAt(100));
            });
  }

  private void oldOfSite(Site site) throws IOException {
    json.field("site", sites.indexOf(site));
    json.name("bytes").array(steps, step -> json.value(old(List.of(site), step)));
  }

  private void keptObjects(Site site) throws IOException {
    long start = profile.totals().startMillis();
    long millis = profile.totals().millis();
    long count = Math.min(SPARK_STEPS, steps.size());
    json.array(
        LongStream.rangeClosed(0, count).map(i -> start + millis * i / count).boxed().toList(),
        time -> json.value(Math.round(site.history().at(time).heldObjects())));
  }

  private static long old(List<Site> sites, Interval step) {
    return Math.round(
        sites.stream().mapToDouble(site -> site.history().at(step.endMillis()).oldBytes()).sum());
  }

  private static double peakOld(Site site) {
    return site.history().points().stream().mapToDouble(Point::oldBytes).max().orElse(0);
  }
}
