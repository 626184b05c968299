package dev.tenure.cli.report;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Survival;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Summary;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the page's scripts draw: the JSON report of the sites that matter, and the charts. */
final class PageData {
  private static final int MAX_SITES = 300;

  /** So many sites that lead in any other figure are listed too, for the table's other orders. */
  private static final int LEADERS = 30;

  private final Json json;
  private final Report report;
  private final Profile profile;
  private final Summary summary;
  private final List<Site> sites;

  PageData(Json json, Report report) {
    this.json = json;
    this.report = report;
    this.profile = report.profile();
    this.summary = Summary.of(report.diagnosis());
    this.sites = listed(report, summary);
  }

  private static List<Site> listed(Report report, Summary summary) {
    Set<Site> listed = new LinkedHashSet<>(report.top(MAX_SITES));
    for (Selection.Order order : Selection.Order.values()) {
      order.ranked(report.sites().stream()).limit(LEADERS).forEach(listed::add);
    }
    summary.lines().stream().flatMap(line -> line.sites().stream().limit(1)).forEach(listed::add);
    return List.copyOf(listed);
  }

  void fields() throws IOException {
    Report listed = new Report(report.diagnosis(), report.selection(), sites);
    json.name("report").object(new JsonReport(json, listed)::fields);
    json.field("siteCount", profile.sites().size());
    json.field("sortKey", report.sortedBy().key);
    json.field("fillingKey", profile.gaps().filling().key);
    json.name("hidden").map(hidden());
    json.name("siteTotals").object(this::siteTotals);
    json.name("verdicts").array(sites, site -> json.value(report.diagnosis().of(site).words()));
    json.field("headline", summary.headline());
    json.name("lines").objects(summary.lines(), this::line);
    json.name("ages").objects(Survival.byAge(profile), this::age);
    json.name("timeline").object(new TimelineData(json, profile, sites)::fields);
    json.name("memory").object(() -> new MemoryTables(profile).page(json));
    json.name("tuning").object(() -> TuneReport.forPage(json, report.diagnosis()));
    json.name("flame").object(new FlameData(json, report.sites())::fields);
  }

  private Map<String, String> hidden() {
    Map<String, String> reasons = new LinkedHashMap<>();
    for (Quantity quantity : Quantity.values()) {
      reasons.compute(quantity.key, (key, none) -> profile.gaps().hide(quantity));
    }
    return reasons;
  }

  private void siteTotals() throws IOException {
    for (Selection.Order order : Selection.Order.values()) {
      json.field(order.quantity.key, Math.round(profile.whole(order.quantity)));
    }
  }

  private void line(Summary.Line line) throws IOException {
    json.field("tone", Units.word(line.tone()));
    json.field("label", line.label());
    json.field("subject", line.subject());
    json.field("site", line.sites().isEmpty() ? null : sites.indexOf(line.sites().get(0)));
    json.field("text", line.text());
    json.field("next", line.next());
  }

  private void age(Survival.Age age) throws IOException {
    json.field("age", age.age());
    json.field("reachedBytes", Math.round(age.reachedBytes()));
    json.field("shareOfPrevious", age.shareOfPrevious());
    json.field("promotedBytes", Math.round(age.promotedBytes()));
  }
}
