package dev.tenure.it.collectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.linesOf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The table in docs/collectors.md, each row of which names a field of the JSON report. */
final class CollectorTable {
  private static final Pattern FIELD = Pattern.compile("`([\\w.]+)`");
  private static final List<List<String>> ROWS =
      linesOf(Path.of("../docs/collectors.md")).stream()
          .dropWhile(line -> !line.startsWith("| figure |"))
          .takeWhile(line -> line.startsWith("|"))
          .map(line -> Stream.of(line.split("\\|")).skip(1).map(String::strip).toList())
          .toList();

  private CollectorTable() {}

  /** Measured is a number with no margin, estimated one with a margin, and a dash is null. */
  static void assertDescribes(Report report, JsonNode site) {
    String collector = report.json().at("/recording/collector").asText();
    int column =
        ROWS.get(0).stream()
            .map(names -> List.of(names.split(", ")).contains(collector))
            .toList()
            .indexOf(true);
    assertThat(column).as("the column of %s", collector).isPositive();
    assertThat(ROWS).hasSizeGreaterThan(10);
    for (List<String> row : ROWS.subList(2, ROWS.size())) {
      String field = FIELD.matcher(row.get(0)).results().findFirst().orElseThrow().group(1);
      assertThat(kindOf(field, report.json(), site))
          .as("%s in %s", field, report)
          .isEqualTo(row.get(column).replace("none", "zero"));
    }
  }

  private static String kindOf(String field, JsonNode report, JsonNode site) {
    String[] path = field.split("\\.", 2);
    JsonNode owner = path[0].equals("sites") ? site : report.required(path[0]);
    String rest = path[1];
    if (path[0].equals("generations")) {
      String name = rest.split("\\.", 2)[0];
      owner =
          owner
              .valueStream()
              .filter(each -> each.get("name").asText().equals(name))
              .findFirst()
              .orElseThrow();
      rest = rest.substring(name.length() + 1);
    }
    JsonNode figure = owner.requiredAt("/" + rest.replace('.', '/'));
    if (figure.isNull()) {
      return "-";
    } else if (path[0].equals("sites")) {
      return figure.isObject() || site.at("/margin/" + rest).isNumber() ? "estimated" : "no margin";
    }
    return figure.isNumber() && figure.asDouble() == 0 ? "zero" : "measured";
  }
}
