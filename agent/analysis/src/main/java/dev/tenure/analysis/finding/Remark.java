package dev.tenure.analysis.finding;

import dev.tenure.analysis.Site;
import java.util.List;

/**
 * A line of the verdict that is not a finding.
 *
 * @param sites those that the text is about, if it does not name them itself
 */
public record Remark(String label, List<Site> sites, String text) {
  Remark(String label, String text) {
    this(label, List.of(), text);
  }

  /** On one line, with its site. */
  public String sentence() {
    return sites.isEmpty() ? text : Summary.subject(sites) + ": " + text;
  }
}
