package dev.tenure.analysis.finding;

import static dev.tenure.analysis.Quantity.ALLOCATED_BYTES;
import static dev.tenure.analysis.Quantity.BORN_OLD_BYTES;
import static dev.tenure.analysis.Quantity.COPIED_BYTES;
import static dev.tenure.analysis.Quantity.SURVIVED_BYTES;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Finding.Kind;
import dev.tenure.format.Counter;
import dev.tenure.format.Estimate;
import dev.tenure.format.Gauge;
import dev.tenure.format.PauseKind;
import java.util.List;

/** Findings about habits that cost the collector time, whatever becomes of the objects. */
final class Costs {
  /** Once or twice is setting up, or asking for a last look at the heap. */
  private static final int HABIT = 3;

  private final Profile profile;
  private final Totals totals;

  Costs(Profile profile) {
    this.profile = profile;
    this.totals = profile.totals();
  }

  List<Finding> largeObjects(List<Judgement> all) {
    return Group.of(all, this::isLarge, ALLOCATED_BYTES).stream().map(this::largeObject).toList();
  }

  /** Born old again and again, or so large that a few fill eden. */
  boolean isLarge(Judgement judgement) {
    Site site = judgement.site();
    Estimate large = largeOf(site);
    Long eden = totals.peak(Gauge.EDEN_COMMITTED_BYTES);
    double leastBytes =
        isBornOld(site)
            ? Units.MB / 4
            : Math.max(Units.MB, eden == null ? Double.MAX_VALUE : eden / 32.0);
    return !judgement.isOneOff()
        && large.samples() >= HABIT
        && large.bytes() >= Math.max(leastBytes * large.objects(), 8 * Units.MB)
        && site.lateBytes(totals) >= 0.2 * site.sum(ALLOCATED_BYTES);
  }

  private static boolean isBornOld(Site site) {
    return site.sum(BORN_OLD_BYTES) >= site.sum(ALLOCATED_BYTES) / 2;
  }

  /** Never the inferred objects, whose size may be unknown. */
  private static Estimate largeOf(Site site) {
    return isBornOld(site) ? site.estimate(BORN_OLD_BYTES) : site.probed();
  }

  private Finding largeObject(Group group) {
    boolean bornOld = isBornOld(group.main().site());
    Estimate large = largeOf(group.main().site());
    boolean g1 = profile.header().collector.equals("G1");
    return new Finding(
        Kind.LARGE_OBJECT,
        group.sites(),
        group.figure(ALLOCATED_BYTES),
        "%s every %s, %s."
            .formatted(
                Units.bytes(large.bytes() / large.objects()),
                Units.time((double) totals.millis() / large.objects()),
                bornOld
                    ? "straight into old"
                    : "in eden, where each brings the next collection much nearer"),
        "reuse one buffer, or work in smaller pieces."
            + (g1 && bornOld ? " On G1, stay under half a region." : ""));
  }

  /** Only where young pauses take real time, and these sites are much of what they copy. */
  List<Finding> copying(List<Judgement> all) {
    if (totals.pauseMillis(PauseKind.YOUNG) < 0.005 * (double) totals.millis()) {
      return List.of();
    }
    double copied = profile.sum(COPIED_BYTES);
    double least = Math.max(copied / 4, 0.05 * (double) totals.get(Counter.ALLOCATED_BYTES));
    return Group.of(all, member -> member.verdict() == Verdict.DIES_IN_SURVIVOR, COPIED_BYTES)
        .stream()
        .filter(group -> group.sum(COPIED_BYTES) >= Math.max(least, 2 * group.sum(SURVIVED_BYTES)))
        .map(
            group ->
                new Finding(
                    Kind.SURVIVOR_COPYING,
                    group.sites(),
                    group.figure(COPIED_BYTES),
                    "%s of what young collections copy (%s/s): each survivor is copied %s times."
                        .formatted(
                            Units.percent(group.sum(COPIED_BYTES) / copied),
                            Units.bytes(group.sum(COPIED_BYTES) / totals.seconds()),
                            Units.number(group.sum(COPIED_BYTES) / group.sum(SURVIVED_BYTES))),
                    "keep them for less time, or enlarge eden so that they meet fewer collections:"
                        + " `tenure tune FILE` says how far."))
        .toList();
  }

  List<Finding> explicitCollections() {
    long count = totals.get(Counter.EXPLICIT_COLLECTIONS);
    // Up to hourly is RMI's own cleaning, or someone taking a look.
    if (count < Math.max(HABIT, totals.seconds() / 1800)) {
      return List.of();
    }
    return List.of(
        new Finding(
            Kind.EXPLICIT_GC,
            List.of(),
            Figure.unknown("a collection has no size"),
            "%s collections were asked for, one every %s. Full collections paused for %s in all."
                .formatted(
                    Units.number((double) count),
                    Units.time((double) totals.millis() / count),
                    Units.time(totals.pauseMillis(PauseKind.FULL))),
            "remove the calls to System.gc(), or stop the tool that asks. -XX:+DisableExplicitGC ignores the calls."));
  }
}
