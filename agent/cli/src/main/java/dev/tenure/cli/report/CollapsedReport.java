package dev.tenure.cli.report;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.format.Stack;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One line for each stack, outermost frame first, as flame graph tools read them. */
final class CollapsedReport {
  private CollapsedReport() {}

  static void write(Report report, Writer out) throws IOException {
    Selection.Order weight = report.selection().order();
    if (report.sites().stream().allMatch(site -> site.sum(weight.quantity) == 0)) {
      throw new Refusal("no stack has any " + weight + " bytes; weigh by another figure with --by");
    }
    for (Site site : report.sites()) {
      for (Site.Caller caller : site.callers()) {
        long bytes = Math.round(weight.quantity.in(caller.tally()));
        if (bytes > 0) {
          List<String> names = path(caller.stack()).stream().map(CollapsedReport::safe).toList();
          out.write(String.join(";", names) + " " + bytes + "\n");
        }
      }
    }
  }

  /** From the root of a flame graph to its tip, which is the type. */
  static List<String> path(Stack stack) {
    List<String> path = new ArrayList<>(List.of(stack.type));
    stack.frames.forEach(frame -> path.add(Units.fullFrame(frame)));
    if (stack.truncated) {
      path.add("(truncated)");
    }
    Collections.reverse(path);
    return path;
  }

  /** The format has no escapes for its two separators. */
  private static String safe(String name) {
    return Terminal.printable(name).replace(';', '_').replace(' ', '_');
  }
}
