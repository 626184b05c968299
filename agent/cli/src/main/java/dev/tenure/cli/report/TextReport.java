package dev.tenure.cli.report;

import dev.tenure.analysis.Caveats;
import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import java.io.IOException;
import java.io.Writer;

/** The report for a terminal. */
final class TextReport {
  private static final int TOP = 10;

  private TextReport() {}

  static void write(Report report, Writer out) throws IOException {
    Profile profile = report.profile();
    out.write(sites(report));
    out.write(Terminal.paragraph("", Caveats.coverage(profile)));
    out.write("\n" + HeapTables.generations(profile.totals()));
    out.write("\n" + HeapTables.pauses(profile.totals()));
    out.write("\n" + HeapTables.ages(profile));
    for (String caveat : Caveats.of(profile)) {
      out.write(Terminal.paragraph("- ", caveat));
    }
  }

  private static String sites(Report report) {
    Table table = new Table("llrrr").row("Site", "type", "allocated", "into old", "live");
    for (Site site : report.sites().stream().limit(TOP).toList()) {
      table.row(
          "  " + Units.shortFrame(site.frame()),
          Units.shortName(site.type()),
          bytes(site.figure(Quantity.ALLOCATED_BYTES)),
          bytes(site.figure(Quantity.ENTERED_OLD_BYTES)),
          bytes(site.figure(Quantity.LIVE_BYTES)));
    }
    return table.toString();
  }

  private static String bytes(Figure figure) {
    return figure.isKnown()
        ? Units.bytes(figure.value()) + " ±" + Units.bytes(figure.margin())
        : HeapTables.UNKNOWN;
  }
}
