package dev.tenure.analysis.finding;

import static java.util.stream.Collectors.joining;

import dev.tenure.analysis.Caveats;
import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import java.util.ArrayList;
import java.util.List;

/** The verdict with which every report for people opens. */
public record Summary(String headline, List<Line> lines, String coverage) {
  /** How a line should strike the reader. */
  public enum Tone {
    PROBLEM,
    DOUBT,
    FINE
  }

  /** One thing to know. Only a finding has a {@code next}. */
  public record Line(Tone tone, String label, List<Site> sites, String text, String next) {
    /** As in "Carts.open:48 byte[] with Cart, String". Empty if the line has no site. */
    public String subject() {
      return sites.isEmpty() ? "" : Summary.subject(sites);
    }
  }

  private static final int MAX_FOLDED_TYPES = 3;

  public static Summary of(Diagnosis diagnosis) {
    List<Line> lines = new ArrayList<>();
    for (Finding finding : diagnosis.findings()) {
      lines.add(
          new Line(
              Tone.PROBLEM,
              finding.kind().label,
              finding.sites(),
              finding.evidence(),
              finding.next()));
    }
    diagnosis.doubts().forEach(doubt -> lines.add(line(Tone.DOUBT, doubt)));
    if (lines.isEmpty()) {
      List<String> text = new ArrayList<>(List.of("Nothing to fix."));
      text.addAll(diagnosis.whyLeaksAreUnknown());
      lines.add(line(Tone.FINE, new Remark("Healthy", String.join(" ", text))));
    }
    diagnosis.reassurances().forEach(remark -> lines.add(line(Tone.FINE, remark)));
    return new Summary(
        headline(diagnosis.profile()), List.copyOf(lines), Caveats.coverage(diagnosis.profile()));
  }

  static String subject(List<Site> sites) {
    List<String> types =
        sites.stream().map(site -> Units.shortName(site.type())).distinct().toList();
    String folded = types.stream().skip(1).limit(MAX_FOLDED_TYPES).collect(joining(", "));
    return Units.shortFrame(sites.get(0).frame())
        + "  "
        + types.get(0)
        + (folded.isEmpty() ? "" : ", with " + folded)
        + (types.size() > 1 + MAX_FOLDED_TYPES ? " and more" : "");
  }

  private static Line line(Tone tone, Remark remark) {
    return new Line(tone, remark.label(), remark.sites(), remark.text(), "");
  }

  private static String headline(Profile profile) {
    Totals totals = profile.totals();
    Figure promoted = totals.promotedBytes();
    List<String> parts = new ArrayList<>();
    parts.add("allocated " + rate((double) totals.get(Counter.ALLOCATED_BYTES), totals));
    if (promoted.isKnown()) {
      String bound = totals.promotionIsLowerBound() ? "at least " : "";
      parts.add("promoted " + bound + rate(promoted.value(), totals));
    }
    if (totals.knowsCollections() && !totals.isBrief()) {
      parts.add("paused " + Units.percent(totals.pausedShare()) + " of the time");
    }
    double live = profile.sum(Quantity.LIVE_BYTES);
    double unexamined = profile.sum(Quantity.UNEXAMINED_BYTES);
    Long heap = totals.last(Gauge.HEAP_USED_BYTES);
    Long old = totals.last(Gauge.OLD_USED_BYTES);
    // The sites' sum is the live set only if it is examined, and most of what the VM holds.
    if (old != null
        && profile.gaps().noPromotion() == null
        && profile.oldExamined()
        && unexamined < 0.05 * live
        && live > 0.7 * (double) old) {
      parts.add(Units.bytes(live) + " live");
    } else if (old != null) {
      parts.add(Units.bytes((double) old) + " in old");
    } else if (heap != null) {
      parts.add(Units.bytes((double) heap) + " in use");
    }
    String stretch =
        totals.startMillis() == 0
            ? Units.time((double) totals.millis())
            : Units.time((double) totals.startMillis())
                + " to "
                + Units.time((double) totals.endMillis());
    return "%s, %s: %s".formatted(profile.header().collector, stretch, String.join(", ", parts));
  }

  private static String rate(double bytes, Totals totals) {
    return Units.bytes(bytes / totals.seconds()) + "/s";
  }
}
