package dev.tenure.analysis.compare;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.compare.Change.Flow;
import dev.tenure.analysis.compare.Rates.SiteName;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.analysis.finding.Finding;
import dev.tenure.analysis.finding.Verdict;
import dev.tenure.format.Header;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What differs between two recordings of one program, beyond chance.
 *
 * @param changes for each flow, the whole JVM and then the sites, largest first
 * @param newRises what piles up only in the newer one, and may or may not be a new leak
 * @param caveats differences in how the two were recorded
 */
public record Comparison(
    List<Change> changes,
    List<Finding> newLeaks,
    List<Finding> goneLeaks,
    List<String> newRises,
    List<String> caveats) {
  private static final long MIN_MILLIS = 1_000;

  /** A site's change must be at least this share of the whole JVM's rate. */
  private static final double MIN_SHARE = 0.05;

  /**
   * Compares two recordings, or refuses if they have no basis for it.
   *
   * @param tolerance the share by which a rate may differ unremarked
   */
  public static Comparison of(Diagnosis older, Diagnosis newer, double tolerance) {
    refuseUnlike(older.profile(), newer.profile());
    Rates before = new Rates(older);
    Rates after = new Rates(newer);
    List<Change> changes = new ArrayList<>();
    for (Flow flow : Flow.values()) {
      changes.addAll(changes(flow, before, after, tolerance));
    }
    List<Finding> newLeaks = leaksOnlyIn(newer, before);
    return new Comparison(
        List.copyOf(changes),
        newLeaks,
        newer.isLongEnoughForLeaks() ? leaksOnlyIn(older, after) : List.of(),
        newLeaks.isEmpty() ? risesOnlyIn(newer, before) : List.of(),
        caveats(older.profile(), newer.profile()));
  }

  public boolean isEmpty() {
    return changes.isEmpty() && newLeaks.isEmpty() && goneLeaks.isEmpty() && newRises.isEmpty();
  }

  private static List<Change> changes(Flow flow, Rates before, Rates after, double tolerance) {
    Change total = new Change(flow, "", "", before.total(flow, after), after.total(flow, before));
    double least = MIN_SHARE * Math.max(total.before().value(), total.after().value());
    Set<SiteName> keys = new LinkedHashSet<>(after.keys());
    keys.addAll(before.keys());
    List<Change> changes = new ArrayList<>(List.of(total));
    keys.stream()
        .map(
            key ->
                new Change(
                    flow,
                    key.frame(),
                    key.type(),
                    before.of(key, flow, after),
                    after.of(key, flow, before)))
        .filter(change -> Math.abs(change.difference()) >= least)
        .sorted(Comparator.comparingDouble(change -> -Math.abs(change.difference())))
        .forEach(changes::add);
    return changes.stream().filter(change -> change.exceeds(tolerance)).toList();
  }

  /** Those whose sites the other recording has cleared, or does not have at all. */
  private static List<Finding> leaksOnlyIn(Diagnosis diagnosis, Rates other) {
    return diagnosis.findings().stream()
        .filter(finding -> finding.kind().isLeak())
        .filter(finding -> !other.mayHave(finding))
        .toList();
  }

  /** Of a megabyte or more unless proven, since small ones come and go between runs. */
  private static List<String> risesOnlyIn(Diagnosis diagnosis, Rates other) {
    return diagnosis
        .rises(
            each ->
                each.growth() != null
                    && (each.verdict() == Verdict.GROWING || each.growth().bytes() >= Units.MB)
                    && other.at(SiteName.of(each.site())).stream()
                        .allMatch(was -> was.growth() == null))
        .stream()
        .map(rise -> "Piling up only in the newer recording: " + rise + ".")
        .toList();
  }

  private static void refuseUnlike(Profile older, Profile newer) {
    if (Math.min(older.totals().millis(), newer.totals().millis()) < MIN_MILLIS) {
      throw new Refusal("cannot compare: a recording of under a second has no rates");
    }
    Set<String> shared = ownClasses(older);
    Set<String> newClasses = ownClasses(newer);
    boolean anyOwn = !shared.isEmpty() || !newClasses.isEmpty();
    shared.retainAll(newClasses);
    if (anyOwn && shared.isEmpty()) {
      throw new Refusal(
          "cannot compare: the recordings of %s and %s have no class in common outside the JDK"
              .formatted(older.header().program, newer.header().program));
    }
  }

  private static Set<String> ownClasses(Profile profile) {
    return profile.sites().stream()
        .filter(site -> !site.frame().inJdk())
        .map(site -> site.frame().className)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static List<String> caveats(Profile older, Profile newer) {
    Header first = older.header();
    Header second = newer.header();
    List<String> caveats = new ArrayList<>();
    differ("program", first.program, second.program, caveats);
    differ("collector", first.collector, second.collector, caveats);
    differ("JDK", first.jdk, second.jdk, caveats);
    for (String flag : List.of("MaxHeapSize", "MaxNewSize")) {
      differ(flag, size(first, flag), size(second, flag), caveats);
    }
    if (!older.gaps().show(Quantity.PROMOTED_BYTES)
        || !newer.gaps().show(Quantity.PROMOTED_BYTES)) {
      caveats.add("One recording has no ages, so promotion is not compared by site.");
    }
    if (!older.complete() || !newer.complete()) {
      caveats.add("One recording was cut off, or is still being written.");
    }
    return List.copyOf(caveats);
  }

  private static String size(Header header, String flag) {
    Long bytes = header.flags.get(flag);
    return bytes == null ? "unknown" : Units.bytes((double) bytes);
  }

  private static void differ(String what, String older, String newer, List<String> caveats) {
    if (!older.equals(newer)) {
      caveats.add("The %s differs: %s, then %s.".formatted(what, older, newer));
    }
  }
}
