package dev.tenure.analysis.finding;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Moment;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Finding.Kind;
import dev.tenure.format.Gauge;
import dev.tenure.format.Interval;
import dev.tenure.format.LoaderGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds class loaders that pile up, from the count of them. That is exact, and shows a leak of one
 * loader a minute, which the samples would miss.
 */
final class LoaderLeaks {
  private static final long MIN_MILLIS = 10_000;
  private static final int MIN_LOADERS = 8;
  private static final int PARTS = 4;

  /** Reflection makes one for each busy method before JDK 22, and stops when it has them all. */
  private static final String OF_REFLECTION = ".reflect.DelegatingClassLoader";

  private final Profile profile;
  private final List<Interval> intervals;

  /** Of the intervals in which old was examined. */
  private final List<Integer> examinations;

  LoaderLeaks(Profile profile) {
    this.profile = profile;
    intervals = profile.timeline().stream().map(Moment::vm).toList();
    examinations =
        IntStream.range(1, intervals.size())
            .filter(i -> intervals.get(i).examinations() > 0)
            .boxed()
            .toList();
  }

  /** What the samples found of the same leaks is folded into these. */
  List<Finding> with(List<Finding> sampled) {
    List<Finding> findings = new ArrayList<>();
    List<Finding> rest = new ArrayList<>(sampled);
    int groups = intervals.get(intervals.size() - 1).loaders().size();
    for (int place = 0; place < groups && !examinations.isEmpty(); place++) {
      String type = groupAt(intervals.size() - 1, place).type;
      if (!type.endsWith(OF_REFLECTION) && (neverDie(place) || outliveEachExamination(place))) {
        List<Site> makers = Makers.ofLoaders(profile, type);
        List<Finding> same =
            rest.stream().filter(finding -> isPartOf(finding, type, makers)).toList();
        rest.removeAll(same);
        findings.add(finding(place, makers, same));
      }
    }
    findings.addAll(rest);
    return findings;
  }

  private static boolean isPartOf(Finding finding, String type, List<Site> makers) {
    return finding.sites().stream().anyMatch(makers::contains)
        || finding.sites().stream()
            .flatMap(site -> site.frames().stream())
            .anyMatch(frame -> frame.className.equals(type))
        || (finding.kind() == Kind.LEAK
            && finding.sites().stream().allMatch(Makers::isInsideLoader));
  }

  /** They kept coming until the last examination, and it left nearly all. */
  private boolean neverDie(int place) {
    int last = examinations.get(examinations.size() - 1);
    long made = groupAt(last - 1, place).seen - groupAt(0, place).seen;
    return spansEnough(0, last)
        && made >= MIN_LOADERS
        && fewestSurvivors(last, place) - groupAt(0, place).loaders >= 0.9 * (double) made
        && IntStream.range(0, PARTS)
            .allMatch(
                part ->
                    groupAt((last - 1) * (part + 1) / PARTS, place).seen
                        > groupAt((last - 1) * part / PARTS, place).seen);
  }

  /** Some die, but more are left after each of several examinations. */
  private boolean outliveEachExamination(int place) {
    if (examinations.size() <= PARTS) {
      return false;
    }
    int[] chosen =
        IntStream.rangeClosed(0, PARTS)
            .map(part -> examinations.get((examinations.size() - 1) * part / PARTS))
            .toArray();
    long first = survivors(chosen[0], place);
    long rise = survivors(chosen[PARTS], place) - first;
    // What is made around an examination blurs the count by as much.
    long blur =
        IntStream.of(chosen)
            .mapToLong(i -> groupAt(i + 1, place).seen - groupAt(i - 1, place).seen)
            .max()
            .orElse(0);
    return spansEnough(chosen[0], chosen[PARTS])
        && rise >= Math.max(MIN_LOADERS, Math.max(first / 2, blur))
        && IntStream.range(0, PARTS)
            .allMatch(
                part ->
                    survivors(chosen[part + 1], place) - survivors(chosen[part], place)
                        >= Math.max(1, rise / (4 * PARTS)));
  }

  private boolean spansEnough(int first, int last) {
    return intervals.get(last).endMillis() - intervals.get(first).startMillis >= MIN_MILLIS;
  }

  /**
   * Loaders are counted at the end of an interval, not at the examination within it. Either bound
   * alone swings with that gap, by enough to hide a rise from one examination to the next.
   */
  private long survivors(int examination, int place) {
    long most =
        Math.min(groupAt(examination, place).loaders, groupAt(examination + 1, place).loaders);
    return (fewestSurvivors(examination, place) + most) / 2;
  }

  /** Those made before its interval, less all found dead by the end of the next. */
  private long fewestSurvivors(int examination, int place) {
    LoaderGroup after = groupAt(examination + 1, place);
    return groupAt(examination - 1, place).seen - (after.seen - after.loaders);
  }

  private LoaderGroup groupAt(int interval, int place) {
    List<LoaderGroup> groups = intervals.get(Math.min(interval, intervals.size() - 1)).loaders();
    return place < groups.size() ? groups.get(place) : new LoaderGroup(0, "", 0, 0, 0, 0, "");
  }

  private Finding finding(int place, List<Site> makers, List<Finding> sampled) {
    int last = examinations.get(examinations.size() - 1);
    LoaderGroup first = groupAt(0, place);
    LoaderGroup end = groupAt(last + 1, place);
    long died = (end.seen - end.loaders) - (first.seen - first.loaders);
    Long metaspace = profile.totals().last(Gauge.METASPACE_USED_BYTES);
    return new Finding(
        Kind.CLASS_LOADER_LEAK,
        Stream.concat(
                makers.stream().limit(1), sampled.stream().flatMap(each -> each.sites().stream()))
            .distinct()
            .toList(),
        sampled.stream()
            .map(Finding::bytes)
            .reduce(Figure::plus)
            .orElse(Figure.unknown("too few were sampled")),
        "Class loaders pile up: %s went from %s to %s in %s, and %s died. They hold %s, such as %s.%s"
            .formatted(
                Units.shortName(end.type),
                Units.number((double) first.loaders),
                Units.number((double) end.loaders),
                Units.time(
                    (double)
                        (intervals.get(Math.min(last + 1, intervals.size() - 1)).endMillis()
                            - intervals.get(0).endMillis())),
                died == 0 ? "none" : Units.number((double) died),
                Units.count(end.classes, "class", "classes"),
                end.example.isEmpty() ? "those of their children" : end.example,
                metaspace == null
                    ? ""
                    : " Metaspace is at " + Units.bytes((double) metaspace) + "."),
        "find the thread, static field or registry that still holds one of their objects.");
  }
}
