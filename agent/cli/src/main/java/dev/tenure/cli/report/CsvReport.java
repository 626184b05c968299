package dev.tenure.cli.report;

import static java.util.stream.Collectors.joining;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.format.GcEvent;
import dev.tenure.format.Occupancy;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Tables for spreadsheets, as RFC 4180 has them. An unknown figure is an empty cell. */
final class CsvReport {
  private CsvReport() {}

  static void writeSites(Report report, Writer out) throws IOException {
    List<Object> titles = new ArrayList<>(List.of("frame", "line", "type", "verdict", "samples"));
    for (Quantity quantity : Quantity.values()) {
      titles.addAll(List.of(quantity.key, quantity.key + "Margin"));
    }
    row(titles, out);
    for (Site site : report.sites()) {
      List<Object> cells = new ArrayList<>(List.of(site.method(), site.frame().line, site.type()));
      cells.addAll(List.of(report.diagnosis().of(site).verdict(), site.probed().samples()));
      for (Quantity quantity : Quantity.values()) {
        Figure figure = site.figure(quantity);
        cells.add(figure.isKnown() ? Math.round(figure.value()) : "");
        cells.add(figure.isKnown() ? figure.wholeMargin() : "");
      }
      row(cells, out);
    }
  }

  static void writeCollections(Report report, Writer out) throws IOException {
    out.write(
        "kind,number,cause,mixed,startMillis,pauseMillis,"
            + "edenBeforeBytes,survivorBeforeBytes,oldBeforeBytes,"
            + "edenAfterBytes,survivorAfterBytes,oldAfterBytes,tenuringThreshold\r\n");
    boolean generations = report.profile().totals().promotedBytes().isKnown();
    for (GcEvent event : report.profile().collections()) {
      List<Object> cells = new ArrayList<>();
      cells.add(Units.word(event.kind));
      cells.addAll(List.of(event.number, event.cause, event.mixed, event.startMillis));
      cells.add(BigDecimal.valueOf(event.pauseNanos, 6).toPlainString());
      for (Occupancy heap : List.of(event.before, event.after)) {
        cells.addAll(
            generations
                ? List.of(heap.edenBytes, heap.survivorBytes, heap.oldBytes)
                : List.of("", "", ""));
      }
      cells.add(event.tenuringThreshold == null ? "" : event.tenuringThreshold);
      row(cells, out);
    }
  }

  private static void row(List<Object> cells, Writer out) throws IOException {
    out.write(cells.stream().map(CsvReport::cell).collect(joining(",", "", "\r\n")));
  }

  private static String cell(Object value) {
    if (!(value instanceof String name) || name.isEmpty()) {
      return value.toString();
    }
    // A spreadsheet runs a cell that starts like a formula, quoted or not.
    String text = (name.strip().matches("(?s)[=+\\-@].*") ? "'" : "") + Terminal.printable(name);
    return text.matches(".*[\",;].*") ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
