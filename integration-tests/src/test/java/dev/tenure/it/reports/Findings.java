package dev.tenure.it.reports;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Report;
import java.util.List;

/** A report's findings, each as its kind and its method: "leak Feed.watch". */
final class Findings {
  private Findings() {}

  static List<String> of(Report report) {
    return report.json().required("findings").valueStream().map(Findings::name).toList();
  }

  private static String name(JsonNode finding) {
    String method = finding.get("frame").asText("").replaceAll(".*\\.(?=.*\\.)", "");
    return (finding.get("kind").asText() + " " + method).strip();
  }
}
