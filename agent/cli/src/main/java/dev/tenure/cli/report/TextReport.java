package dev.tenure.cli.report;

import dev.tenure.analysis.Caveats;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.finding.Summary;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** The report for a terminal: the verdict, then the figures behind it. */
final class TextReport {
  private static final int LABEL_WIDTH = 11;
  private static final String INDENT = " ".repeat(LABEL_WIDTH);

  /** So many fit the first screen in full. The rest get one line each. */
  private static final int FULL_FINDINGS = 4;

  private static final int MAX_FINDINGS = 10;

  private TextReport() {}

  static void write(Report report, Writer out) throws IOException {
    if (report.selection().showCallers()) {
      out.write(SiteTables.callers(report));
      return;
    }
    Profile profile = report.profile();
    StringBuilder caveats = new StringBuilder();
    Caveats.of(profile).forEach(caveat -> caveats.append(Terminal.paragraph("- ", caveat)));
    List<String> parts =
        List.of(
            verdict(Summary.of(report.diagnosis())),
            HeapTables.generations(profile.totals()),
            HeapTables.pauses(profile.totals()),
            HeapTables.ages(profile),
            SiteTables.top(report),
            new MemoryTables(profile).text(),
            caveats.toString());
    out.write(String.join("\n", parts.stream().filter(part -> !part.isEmpty()).toList()));
  }

  private static String verdict(Summary summary) {
    StringBuilder text = new StringBuilder(Terminal.paragraph("", summary.headline()) + "\n");
    List<Summary.Line> problems =
        summary.lines().stream().filter(line -> line.tone() == Summary.Tone.PROBLEM).toList();
    for (int i = 0; i < Math.min(problems.size(), MAX_FINDINGS); i++) {
      text.append(i < FULL_FINDINGS ? inFull(problems.get(i)) : opening(problems.get(i)));
    }
    if (problems.size() > FULL_FINDINGS) {
      text.append(INDENT + "-o json and -o html give all %d in full.\n".formatted(problems.size()));
    }
    summary.lines().stream().skip(problems.size()).forEach(line -> text.append(inFull(line)));
    return text + "\n" + Terminal.paragraph("", summary.coverage());
  }

  private static String inFull(Summary.Line line) {
    return opening(line)
        + (line.sites().isEmpty() ? "" : Terminal.paragraph(INDENT, line.text()))
        + (line.next().isEmpty() ? "" : Terminal.paragraph(INDENT, "Next: " + line.next()));
  }

  private static String opening(Summary.Line line) {
    return Terminal.paragraph(
        line.label() + INDENT.substring(line.label().length()),
        line.sites().isEmpty() ? line.text() : line.subject());
  }
}
