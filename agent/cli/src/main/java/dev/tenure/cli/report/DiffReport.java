package dev.tenure.cli.report;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.compare.Change;
import dev.tenure.analysis.compare.Comparison;
import dev.tenure.analysis.finding.Finding;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;

/** A comparison, for people or for programs. */
public final class DiffReport {
  private DiffReport() {}

  public static String text(Comparison comparison) {
    StringBuilder text = new StringBuilder();
    if (comparison.isEmpty()) {
      text.append("No change beyond the margins.\n");
    }
    comparison.newLeaks().forEach(leak -> text.append(leak("NEW    ", leak)));
    comparison.goneLeaks().forEach(leak -> text.append(leak("FIXED  ", leak)));
    comparison.newRises().forEach(rise -> text.append(Terminal.paragraph("OPEN   ", rise)));
    if (!comparison.changes().isEmpty()) {
      Table table = new Table("llrrr").row("", "", "old", "new", "change");
      for (Change change : comparison.changes()) {
        table.row(
            change.flow().word,
            change.subject(),
            Units.bytes(change.before().value()) + "/s",
            Units.bytes(change.after().value()) + "/s",
            change.relative());
      }
      text.append(table);
    }
    comparison.caveats().forEach(caveat -> text.append(Terminal.paragraph("- ", caveat)));
    return text.toString();
  }

  private static String leak(String label, Finding leak) {
    return Terminal.paragraph(label, leak.sentence());
  }

  public static String json(Comparison comparison) throws IOException {
    StringWriter out = new StringWriter();
    Json.document(
        out,
        json -> {
          json.field("format", JsonReport.FORMAT);
          json.name("changes").objects(comparison.changes(), change -> change(json, change));
          leaks(json.name("newLeaks"), comparison.newLeaks());
          leaks(json.name("goneLeaks"), comparison.goneLeaks());
          json.name("newRises").array(comparison.newRises(), json::value);
          json.name("caveats").array(comparison.caveats(), json::value);
        });
    return out.toString();
  }

  private static void change(Json json, Change change) throws IOException {
    boolean wholeJvm = change.frame().isEmpty();
    json.field("flow", change.flow().word);
    json.field("frame", wholeJvm ? null : change.frame());
    json.field("type", wholeJvm ? null : change.type());
    rate(json.name("old"), change.before());
    rate(json.name("new"), change.after());
  }

  private static void rate(Json json, Figure rate) throws IOException {
    json.object(
        () -> {
          json.figure("bytesPerSecond", rate);
          json.field("margin", rate.wholeMargin());
        });
  }

  private static void leaks(Json json, List<Finding> leaks) throws IOException {
    json.objects(leaks, new JsonFinding(json)::fields);
  }
}
