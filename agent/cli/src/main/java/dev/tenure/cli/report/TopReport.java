package dev.tenure.cli.report;

import static dev.tenure.analysis.Quantity.ALLOCATED_BYTES;
import static dev.tenure.analysis.Quantity.ENTERED_OLD_BYTES;
import static dev.tenure.analysis.Quantity.SURVIVED_BYTES;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Survival;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import dev.tenure.format.Generation;
import dev.tenure.format.Header;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What {@code top} shows of a recording's last seconds. */
public final class TopReport {
  private static final int FIGURES_WIDTH = 35;
  private static final int AGE_WIDTH = 13;

  private TopReport() {}

  /** For a pipe. */
  public static String line(Profile profile) {
    Totals totals = profile.totals();
    String top =
        surviving(profile)
            .findFirst()
            .map(
                site ->
                    ", surviving most: "
                        + Units.shortFrame(site.frame())
                        + " "
                        + Units.shortName(site.type()))
            .orElse("");
    return Terminal.printable(
        "%d s: %s, %s%s"
            .formatted(
                Math.round(totals.endMillis() / 1e3), rates(totals), collections(totals), top));
  }

  /** No more lines than {@code rows}, and none that fills {@code columns}. */
  public static List<String> screen(Profile profile, String state, int columns, int rows) {
    Header header = profile.header();
    Totals totals = profile.totals();
    List<String> lines = new ArrayList<>();
    lines.add(
        Terminal.printable(
            "%s, PID %d, %s, JDK %s, at %s; %s"
                .formatted(
                    Terminal.tail(Units.shortName(header.program.replaceFirst("\\.jar$", "")), 20),
                    header.pid,
                    header.collector,
                    header.jdk,
                    Units.time((double) totals.endMillis()),
                    state)));
    lines.add("Last " + Units.time((double) totals.millis()) + ": " + rates(totals));
    lines.addAll(new MemoryTables(profile).line().lines().toList());
    for (String table :
        List.of(
            HeapTables.generations(totals), HeapTables.pauses(totals), ages(profile, columns))) {
      lines.add("");
      lines.addAll(table.lines().toList());
    }
    lines.add("");
    lines.addAll(sites(profile, columns, Math.max(1, rows - lines.size() - 1)).lines().toList());
    return lines.stream()
        .limit(rows)
        .map(line -> line.substring(0, Math.min(line.length(), columns - 1)))
        .toList();
  }

  private static String collections(Totals totals) {
    String counts =
        !totals.knowsCollections()
            ? totals.get(Counter.UNKNOWN_COLLECTIONS) + " collections"
            : totals.gaps().noPromotion() != null
                ? totals.cycles() + " cycles"
                : "%d young and %d full"
                    .formatted(
                        totals.get(Counter.YOUNG_COLLECTIONS),
                        totals.get(Counter.FULL_COLLECTIONS));
    Generation oldest =
        totals.last(Gauge.HEAP_USED_BYTES) == null ? Generation.OLD : Generation.HEAP;
    return counts + ", " + oldest.label() + " " + HeapTables.bytes(totals.last(oldest.used));
  }

  private static String rates(Totals totals) {
    return "allocated %s, promoted %s, paused %s"
        .formatted(
            HeapTables.rate(totals.allocatedBytes(), totals),
            HeapTables.rate(totals.promotedBytes(), totals),
            totals.knowsCollections() ? Units.percent(totals.pausedShare()) : HeapTables.UNKNOWN);
  }

  private static String ages(Profile profile, int columns) {
    Totals totals = profile.totals();
    if (totals.gaps().noPromotion() != null) {
      return "No ages: " + Terminal.printable(totals.gaps().noPromotion());
    }
    Map<Long, Long> table = new TreeMap<>(totals.meanAgeTable());
    boolean estimated = totals.get(Counter.AGE_TABLES) == 0;
    if (estimated) {
      Survival.byAge(profile).stream()
          .filter(age -> age.age() > 0)
          .forEach(
              age ->
                  table.put(
                      age.age(),
                      Math.round(
                          age.reachedBytes()
                              / Math.max(1, totals.get(Counter.YOUNG_COLLECTIONS)))));
    }
    Long threshold = totals.last(Gauge.TENURING_THRESHOLD);
    StringBuilder text =
        new StringBuilder(
            "Survivors by age"
                + (estimated ? ", from samples" : "")
                + (threshold == null ? "" : " (promoted at " + threshold + ")")
                + (table.isEmpty() ? ": none" : ""));
    int cell = 0;
    for (Map.Entry<Long, Long> age : table.entrySet()) {
      text.append(cell++ % Math.max(1, (columns - 1) / AGE_WIDTH) == 0 ? "\n" : "");
      text.append("%4d: %-7s".formatted(age.getKey(), HeapTables.bytes(age.getValue())));
    }
    return text.toString();
  }

  private static String sites(Profile profile, int columns, int most) {
    List<Site> sites = surviving(profile).limit(most).toList();
    if (sites.isEmpty()) {
      return profile.noAgesBecause() != null
          ? "No ages: " + Terminal.printable(profile.noAgesBecause())
          : "Surviving now: no sample has survived a collection in this time";
    }
    int names = Math.max(20, columns - 5 - FIGURES_WIDTH);
    Table table =
        new Table("llrrr").row("Surviving now", "type", "survived", "into old", "allocated");
    for (Site site : sites) {
      table.row(
          Stream.concat(
              Stream.of(
                  "  " + Terminal.tail(Units.shortFrame(site.frame()), names * 2 / 3),
                  Terminal.tail(Units.shortName(site.type()), names / 3)),
              Stream.of(SURVIVED_BYTES, ENTERED_OLD_BYTES, ALLOCATED_BYTES)
                  .map(quantity -> HeapTables.rate(site.figure(quantity), profile.totals()))));
    }
    return table.toString();
  }

  private static Stream<Site> surviving(Profile profile) {
    return profile.sites().stream()
        .filter(site -> kept(site) > 0)
        .sorted(Comparator.comparingDouble(site -> -kept(site)));
  }

  private static double kept(Site site) {
    return Math.max(site.sum(SURVIVED_BYTES), site.sum(ENTERED_OLD_BYTES));
  }
}
