package dev.tenure.cli.report;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One page that needs nothing else: report.html, with its scripts, styles and data put in. */
final class HtmlReport {
  /** Names a resource, or {@code data}. */
  private static final Pattern PLACE = Pattern.compile("\\{\\{([^}]+)}}");

  private HtmlReport() {}

  static void write(Report report, Writer out) throws IOException {
    String page = Resources.text("dev/tenure/cli/page/report.html");
    Matcher place = PLACE.matcher(page);
    int written = 0;
    for (; place.find(); written = place.end()) {
      out.append(page, written, place.start());
      out.write(place.group(1).equals("data") ? data(report) : Resources.text(place.group(1)));
    }
    out.append(page, written, page.length());
  }

  private static String data(Report report) throws IOException {
    StringWriter data = new StringWriter();
    try (Json json = Json.compact(data)) {
      json.object(new PageData(json, report)::fields);
    }
    // With no "<" in it, no name can end the script element or open a comment.
    return data.toString().replace("<", "\\u003c");
  }
}
