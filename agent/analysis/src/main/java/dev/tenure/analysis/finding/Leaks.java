package dev.tenure.analysis.finding;

import static dev.tenure.analysis.Quantity.LIVE_BYTES;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Finding.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Findings about sites that grow. */
final class Leaks {
  private Leaks() {}

  /** The best attested first, since a leak that is small today is the one nobody else will see. */
  static List<Finding> find(List<Judgement> all) {
    return Group.of(all, member -> member.verdict() == Verdict.GROWING, LIVE_BYTES).stream()
        .sorted(Comparator.comparingDouble(group -> -evidence(group)))
        .map(Leaks::finding)
        .toList();
  }

  private static double evidence(Group group) {
    return group.members().stream().mapToDouble(m -> growth(m).evidence()).max().orElse(0);
  }

  private static Finding finding(Group leaked) {
    // A class of the user's own says more than the larger array inside it.
    Group group =
        new Group(
            leaked.members().stream()
                .sorted(Comparator.comparing(member -> member.site().hasJdkType()))
                .toList());
    Growth main = growth(group.main());
    Figure bytes =
        group.members().stream()
            .map(Leaks::growth)
            .map(rise -> Figure.of(rise.bytes(), rise.margin()))
            .reduce(Figure.of(0, 0), Figure::plus);
    String deaths =
        main.releasedBytes() > 0
            ? "though %s of those kept have died"
                .formatted(
                    Units.percent(main.releasedBytes() / (main.releasedBytes() + main.bytes())))
            : "and none that was kept has died";
    String evidence =
        "%s for %s, %s (%s)."
            .formatted(
                rate(group),
                Units.time((double) main.millis()),
                deaths,
                Units.count(main.samples(), "sample", "samples"));
    return group.sites().stream().anyMatch(Leaks::buildsLoader)
        ? new Finding(
            Kind.CLASS_LOADER_LEAK,
            group.sites(),
            bytes,
            "Class loaders pile up, each with all its classes. " + evidence,
            "`tenure why PID` shows the thread, static field or registry that still holds them.")
        : new Finding(
            Kind.LEAK,
            group.sites(),
            bytes,
            evidence,
            "`tenure why PID` shows what holds them. Remove them from it, or bound it.");
  }

  /** As in "+50 ±9 a second (4 MB/h)". */
  static String rate(Group group) {
    Growth main = growth(group.main());
    boolean slow = main.objectsPerSecond() < 1;
    double objects = main.objectsPerSecond() * (slow ? 3600 : 1);
    double bytes = group.members().stream().mapToDouble(m -> growth(m).bytesPerSecond()).sum();
    return "+%s ±%s %s (%s/h)"
        .formatted(
            Units.number(objects),
            Units.number(objects * main.margin() / main.bytes()),
            slow ? "an hour" : "a second",
            Units.bytes(3600 * bytes));
  }

  private static Growth growth(Judgement judgement) {
    return Objects.requireNonNull(judgement.growth());
  }

  /** Every loader makes its tables in this constructor, and they live just as long as it does. */
  private static boolean buildsLoader(Site site) {
    return site.frames().stream()
        .anyMatch(f -> f.className.equals("java.lang.ClassLoader") && f.method.equals("<init>"));
  }
}
