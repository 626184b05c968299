package dev.tenure.cli.report;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Percentiles;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.format.Distribution;
import dev.tenure.format.Spread;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One element of the JSON report's {@code sites}. */
final class JsonSite {
  private static final int MAX_STACKS = 5;
  private static final List<Quantity> OF_A_STACK =
      List.of(
          Quantity.ALLOCATED_BYTES,
          Quantity.SURVIVED_BYTES,
          Quantity.PROMOTED_BYTES,
          Quantity.LIVE_BYTES);

  private final Json json;
  private final Report report;

  JsonSite(Json json, Report report) {
    this.json = json;
    this.report = report;
  }

  void fields(Site site) throws IOException {
    json.field("frame", site.method());
    json.field("line", site.frame().line);
    json.field("type", site.type());
    json.field("verdict", report.diagnosis().of(site).verdict().toString());
    json.field("samples", site.probed().samples());
    figures(site);
    boolean followed = site.figure(Quantity.SURVIVED_BYTES).isKnown();
    json.field(
        "survivalRate", followed && site.metCollectionBytes() > 0 ? site.survivalRate() : null);
    byAge("survivedToAge", site, Spread.SURVIVED_TO_AGE);
    byAge("promotedAtAge", site, Spread.PROMOTED_AT_AGE);
    json.name("lifetimeMillis").object(() -> lifetimes(site));
    json.field("stackCount", site.callers().size());
    json.name("stacks").objects(report.callers(site, MAX_STACKS), caller -> stack(site, caller));
  }

  private void figures(Site site) throws IOException {
    Map<String, Long> margins = new LinkedHashMap<>();
    Map<String, String> reasons = new LinkedHashMap<>();
    for (Quantity quantity : Quantity.values()) {
      Figure figure = site.figure(quantity);
      json.figure(quantity.key, figure);
      margins.put(quantity.key, figure.isKnown() ? figure.wholeMargin() : null);
      if (!figure.isKnown()) {
        reasons.put(quantity.key, figure.unknownBecause());
      }
    }
    json.name("margin").map(margins);
    json.name("unknown").map(reasons);
  }

  private void byAge(String name, Site site, Spread spread) throws IOException {
    if (!site.figure(Quantity.COPIED_BYTES).isKnown()) {
      json.field(name, null);
      return;
    }
    Distribution bytes = site.spread(spread);
    Map<Long, Long> byAge = new LinkedHashMap<>();
    for (int i = 0; i < bytes.size(); i++) {
      byAge.put(bytes.keyAt(i), bytes.amountAt(i));
    }
    json.name(name).map(byAge);
  }

  private void lifetimes(Site site) throws IOException {
    JsonReport.percentiles(
        json.name("atLeast"), Percentiles.ofMillis(site.spread(Spread.LIVED_AT_LEAST_MILLIS)));
    JsonReport.percentiles(
        json.name("atMost"), Percentiles.ofMillis(site.spread(Spread.LIVED_AT_MOST_MILLIS)));
  }

  private void stack(Site site, Site.Caller caller) throws IOException {
    for (Quantity quantity : OF_A_STACK) {
      boolean known = site.figure(quantity).isKnown();
      json.field(quantity.key, known ? Math.round(quantity.in(caller.tally())) : null);
    }
    json.field("truncated", caller.stack().truncated);
    json.name("frames").array(caller.stack().frames, frame -> json.value(Units.fullFrame(frame)));
  }
}
