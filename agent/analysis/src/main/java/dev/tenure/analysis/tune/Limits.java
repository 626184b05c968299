package dev.tenure.analysis.tune;

import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.analysis.finding.Finding;
import dev.tenure.analysis.finding.Remark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Says where no flag can help, and the code must change. */
final class Limits {
  private static final String LABEL = "Fix in code";

  private Limits() {}

  /**
   * Both figures are the least promotion in a second under any flags: the one that can be {@code
   * shown}, and the one that is {@code possible} for all that the recording knows.
   */
  static List<Remark> of(
      Diagnosis diagnosis, Recorded recorded, double shown, double possible, long heapBytes) {
    List<Remark> remarks = new ArrayList<>();
    for (Finding finding : diagnosis.findings()) {
      reasonFor(finding).ifPresent(text -> remarks.add(new Remark(LABEL, finding.sites(), text)));
    }
    double matters = Math.max(0.5 * Units.MB, 0.2 * recorded.flows().promotedBytes());
    recorded.sites.stream()
        .map(life -> life.site)
        .max(Comparator.comparingDouble(site -> site.sum(Quantity.PROMOTED_BYTES)))
        .filter(site -> shown > matters)
        .filter(site -> remarks.stream().noneMatch(remark -> remark.sites().contains(site)))
        .map(site -> possible > matters ? stillPromoted(site, possible, heapBytes) : open(site))
        .ifPresent(remarks::add);
    return remarks;
  }

  private static Optional<String> reasonFor(Finding finding) {
    if (finding.kind().isLeak()) {
      return Optional.of(
          "It leaks, and flags only put off the end. `tenure why PID` shows what holds it.");
    } else if (finding.kind() == Finding.Kind.FINALIZER) {
      return Optional.of("An object with a finalize method outlives a collection under any flags.");
    }
    boolean bornOld =
        finding.kind() == Finding.Kind.LARGE_OBJECT
            && finding.sites().get(0).sum(Quantity.BORN_OLD_BYTES) > 0;
    return bornOld
        ? Optional.of(
            "It goes straight into old, and is in none of these figures. Reuse it, or make it smaller.")
        : Optional.empty();
  }

  private static Remark stillPromoted(Site site, double promoted, long heapBytes) {
    return new Remark(
        LABEL,
        List.of(site),
        ("At best %s/s is still promoted in a heap of %s, most of all from here. Keep these"
                + " objects for less time or make them smaller, or try a larger --heap.")
            .formatted(Units.bytes(promoted), Units.bytes((double) heapBytes)));
  }

  private static Remark open(Site site) {
    return new Remark(
        "Unknown",
        List.of(site),
        "This recording cannot tell whether flags could keep these out of old. Record for longer,"
            + " and have old collected at the end, as --gc does.");
  }
}
