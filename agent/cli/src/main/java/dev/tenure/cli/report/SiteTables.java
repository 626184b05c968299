package dev.tenure.cli.report;

import static dev.tenure.analysis.Quantity.ALLOCATED_BYTES;
import static dev.tenure.analysis.Quantity.ENTERED_OLD_BYTES;
import static dev.tenure.analysis.Quantity.LIVE_BYTES;
import static dev.tenure.analysis.Quantity.SURVIVED_BYTES;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Gaps;
import dev.tenure.analysis.Percentiles;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.format.Frame;
import dev.tenure.format.Spread;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The text report's table of sites, and its view of their callers. */
final class SiteTables {
  private static final int TOP = 10;
  private static final int SITES_WITH_CALLERS = 3;
  private static final int CALLERS = 5;
  private static final int FRAMES = 16;

  private SiteTables() {}

  static String top(Report report) {
    List<Site> sites = report.selection().equals(Selection.ALL) ? notable(report) : report.top(TOP);
    if (sites.isEmpty()) {
      return "";
    }
    Selection.Order order = report.selection().order();
    List<Quantity> columns =
        new ArrayList<>(List.of(ALLOCATED_BYTES, ENTERED_OLD_BYTES, LIVE_BYTES));
    List<String> titles = new ArrayList<>(List.of("allocated", "into old", "live"));
    Gaps gaps = report.profile().gaps();
    if (gaps.noPromotion() != null && gaps.show(SURVIVED_BYTES)) {
      columns.set(1, SURVIVED_BYTES);
      titles.set(1, "survived");
    }
    if (!columns.contains(report.sortedBy())) {
      columns.set(2, order.quantity);
      titles.set(2, order.toString());
    }
    if (!gaps.show(columns.get(1)) && gaps.show(LIVE_BYTES)) {
      columns.remove(1);
      titles.remove(1);
    }
    Table table = new Table("ll" + "r".repeat(columns.size()) + "l");
    table.row(Stream.of(List.of("Site", "type"), titles, List.of("verdict")).flatMap(List::stream));
    Set<String> reasons = new LinkedHashSet<>();
    for (Site site : sites) {
      List<String> cells = new ArrayList<>();
      cells.add("  " + Terminal.tail(Units.shortFrame(site.frame()), 40));
      cells.add(Terminal.tail(Units.shortName(site.type()), 24));
      for (Quantity column : columns) {
        Figure figure = site.figure(column);
        cells.add(cell(figure));
        Stream.ofNullable(figure.unknownBecause()).forEach(reasons::add);
      }
      cells.add(report.diagnosis().of(site).verdict().words);
      table.row(cells.stream());
    }
    String key =
        "%d of %d sites; --top lists more. ± is the 95%% margin."
            .formatted(sites.size(), report.profile().sites().size());
    String unknown = reasons.isEmpty() ? "" : " ? is unknown: " + String.join("; ", reasons) + ".";
    return table + Terminal.paragraph("  ", key + unknown);
  }

  /**
   * Unless asked for others: the sites of findings, what piles up, the large allocators, and what
   * fills old.
   */
  private static List<Site> notable(Report report) {
    double allocated = report.profile().sum(ALLOCATED_BYTES);
    Quantity filling = report.profile().gaps().filling();
    double filled = Math.max(report.profile().sum(filling), 10 * Units.MB);
    Set<Site> notable = new LinkedHashSet<>();
    Stream.of(
            report.diagnosis().findings().stream()
                .flatMap(f -> f.sites().stream().limit(1))
                .limit(4),
            report.sites().stream()
                .filter(site -> report.diagnosis().of(site).growth() != null)
                .sorted(
                    Comparator.comparingDouble(site -> -site.sum(LIVE_BYTES) - site.sum(filling)))
                .limit(2),
            Selection.Order.ALLOCATED
                .ranked(report.sites().stream())
                .filter(site -> site.sum(ALLOCATED_BYTES) >= 0.03 * allocated)
                .limit(3),
            report.sites().stream().filter(site -> site.sum(filling) >= 0.005 * filled))
        .flatMap(sites -> sites)
        .distinct()
        .limit(TOP)
        .forEach(notable::add);
    return report.sites().stream().filter(notable::contains).toList();
  }

  /** A figure whose margin exceeds it is given as its upper end. */
  private static String cell(Figure figure) {
    if (!figure.isKnown()) {
      return HeapTables.UNKNOWN;
    } else if (figure.margin() >= figure.value() && figure.margin() > 0) {
      return "<" + Units.bytes(figure.value() + figure.margin());
    }
    long percent = (long) Math.ceil(100 * figure.margin() / Math.max(1, figure.value()));
    return Units.bytes(figure.value()) + (percent == 0 ? "" : " ±" + percent + "%");
  }

  static String callers(Report report) {
    List<String> parts = new ArrayList<>();
    for (Site site : report.top(SITES_WITH_CALLERS)) {
      parts.add(heading(report, site));
      report.callers(site, CALLERS).forEach(caller -> parts.add(caller(site, caller)));
      if (site.callers().size() > CALLERS) {
        parts.add("  and %d lighter stacks\n".formatted(site.callers().size() - CALLERS));
      }
    }
    int more = report.sites().size() - report.top(SITES_WITH_CALLERS).size();
    if (more > 0) {
      parts.add("%d more match: give --top, or more of the name.\n".formatted(more));
    }
    return String.join("\n", parts);
  }

  private static String heading(Report report, Site site) {
    Percentiles least = Percentiles.ofMillis(site.spread(Spread.LIVED_AT_LEAST_MILLIS));
    Percentiles most = Percentiles.ofMillis(site.spread(Spread.LIVED_AT_MOST_MILLIS));
    String lifetime =
        most.isEmpty()
            ? ""
            : " The median of the dead lived between %s and %s."
                .formatted(Units.time(least.millisAt(50)), Units.time(most.millisAt(50)));
    return Terminal.printable(Units.fullFrame(site.frame()) + "  " + site.type())
        + "\n"
        + Terminal.paragraph(
            "  ",
            "Verdict: %s. Allocated %s, survived %s, into old %s, live %s.%s"
                .formatted(
                    report.diagnosis().of(site).words(),
                    cell(site.figure(ALLOCATED_BYTES)),
                    cell(site.figure(SURVIVED_BYTES)),
                    cell(site.figure(ENTERED_OLD_BYTES)),
                    cell(site.figure(LIVE_BYTES)),
                    lifetime));
  }

  private static String caller(Site site, Site.Caller caller) {
    StringBuilder text = new StringBuilder("  " + share(site, caller, ALLOCATED_BYTES));
    text.append(" of its allocation");
    if (site.sum(ENTERED_OLD_BYTES) > 0) {
      text.append(", ").append(share(site, caller, ENTERED_OLD_BYTES)).append(" of its promotion");
    }
    List<Frame> frames = caller.stack().frames;
    int shown = Math.min(frames.size(), frames.indexOf(site.frame()) + FRAMES);
    for (Frame frame : frames.subList(0, shown)) {
      text.append(frame.equals(site.frame()) ? "\n  > " : "\n    ");
      text.append(Terminal.printable(Units.fullFrame(frame)));
    }
    return text + (shown < frames.size() || caller.stack().truncated ? "\n    ...\n" : "\n");
  }

  private static String share(Site site, Site.Caller caller, Quantity quantity) {
    return Units.percent(quantity.in(caller.tally()) / Math.max(1, site.sum(quantity)));
  }
}
