package dev.tenure.cli.report;

import dev.tenure.analysis.Site;
import dev.tenure.analysis.finding.Finding;
import dev.tenure.analysis.finding.Remark;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** One element of the JSON report's {@code findings} or {@code doubts}. */
record JsonFinding(Json json) {
  void fields(Finding finding) throws IOException {
    json.field("kind", finding.kind().toString());
    about(finding.sites());
    json.figure("bytes", finding.bytes());
    json.field("marginBytes", finding.bytes().isKnown() ? finding.bytes().wholeMargin() : null);
    json.field("evidence", finding.evidence());
    json.field("next", finding.next());
    json.field("message", finding.message());
  }

  void doubt(Remark doubt) throws IOException {
    about(doubt.sites());
    json.field("message", doubt.text());
  }

  private void about(List<Site> sites) throws IOException {
    Optional<Site> main = sites.stream().findFirst();
    json.field("frame", main.map(Site::method).orElse(null));
    json.field("line", main.map(site -> site.frame().line).orElse(null));
    json.field("type", main.map(Site::type).orElse(null));
    json.name("types").array(sites.stream().map(Site::type).distinct().toList(), json::value);
  }
}
