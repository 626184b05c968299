package dev.tenure.cli.report;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.finding.Diagnosis;
import java.util.Comparator;
import java.util.List;

/**
 * What a writer is given.
 *
 * @param sites those selected, in the order asked for
 */
public record Report(Diagnosis diagnosis, Selection selection, List<Site> sites) {
  public static Report of(Profile profile, Selection selection) {
    Diagnosis diagnosis = new Diagnosis(profile);
    List<Site> sites =
        selection
            .order()
            .ranked(profile.sites().stream())
            .filter(site -> selection.includes(diagnosis.of(site)))
            .limit(selection.top() == null ? Long.MAX_VALUE : selection.top())
            .toList();
    if (sites.isEmpty() && selection.narrows()) {
      throw new Refusal(
          "none of the %d sites matches; a filter is any part of a site's frame or type"
              .formatted(profile.sites().size()));
    }
    return new Report(diagnosis, selection, sites);
  }

  public Profile profile() {
    return diagnosis.profile();
  }

  /** Where promotion is hidden, the usual order is by what is live. */
  Quantity sortedBy() {
    Selection.Order order = selection.order();
    return order == Selection.Order.PROMOTED ? profile().gaps().filling() : order.quantity;
  }

  /** The first sites: as many as the user asked for, or else as many as the format has room for. */
  List<Site> top(int room) {
    return selection.top() == null ? sites.stream().limit(room).toList() : sites;
  }

  /** The heaviest ways to reach a site. */
  List<Site.Caller> callers(Site site, int room) {
    Quantity order = sortedBy();
    return site.callers().stream()
        .sorted(Comparator.comparingDouble(caller -> -order.in(caller.tally())))
        .limit(room)
        .toList();
  }
}
