package dev.tenure.analysis.finding;

import dev.tenure.analysis.Estimates;
import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.area.Memory;
import dev.tenure.analysis.area.Memory.Shortfall;
import dev.tenure.analysis.finding.Finding.Kind;
import dev.tenure.format.Area;
import dev.tenure.format.Frame;
import dev.tenure.format.Gauge;
import dev.tenure.format.Interval;
import dev.tenure.format.LoaderGroup;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Findings about each area that ran out, and who had filled it when it first did. */
final class Exhaustions {
  /** What is known of who filled an area. */
  private record Blame(List<Site> sites, Figure bytes, String evidence, String next) {}

  private final Profile profile;

  Exhaustions(Profile profile) {
    this.profile = profile;
  }

  List<Finding> find(List<Judgement> all) {
    return new Memory(profile).shortfalls().stream().map(each -> finding(each, all)).toList();
  }

  private Finding finding(Shortfall shortfall, List<Judgement> all) {
    Interval at = shortfall.first();
    Area area = shortfall.area();
    Blame blame =
        switch (area) {
          case HEAP -> heap(at, all);
          case DIRECT_BUFFERS -> direct(at);
          case THREAD_STACKS -> threads(at);
          default -> metaspace(at, area);
        };
    Interval last = shortfall.intervals().get(shortfall.intervals().size() - 1);
    Long max =
        area == Area.HEAP ? profile.header().flags.get("MaxHeapSize") : at.gauges().get(area.max);
    return new Finding(
        Kind.OUT_OF_MEMORY,
        blame.sites(),
        blame.bytes(),
        "OutOfMemoryError: %s%s ran out at %s%s. %s"
            .formatted(
                area == Area.HEAP ? "the heap" : area.label,
                max == null ? "" : " (" + Units.bytes((double) max) + ")",
                Units.time((double) at.endMillis()),
                shortfall.intervals().size() == 1
                    ? ""
                    : ", and last at " + Units.time((double) last.endMillis()),
                blame.evidence()),
        blame.next());
  }

  private Blame heap(Interval at, List<Judgement> all) {
    double heapBytes = (double) profile.header().flags.getOrDefault("MaxHeapSize", 0L);
    ToDoubleFunction<Site> held = heldAt(at, profile.sites(), heapBytes / 2);
    List<Site> holders = largestMethod(all, held);
    double bytes = holders.stream().mapToDouble(held).sum();
    // A collector that cannot follow large arrays leaves it open how many of them were alive.
    ToDoubleFunction<Site> unfollowed = site -> site.sum(Quantity.UNFOLLOWED_BYTES);
    List<Site> large = largestMethod(all, unfollowed);
    double largeBytes = large.stream().mapToDouble(unfollowed).sum();
    double followed = profile.sites().stream().mapToDouble(held).sum();
    String next = "keep fewer of them, or raise -Xmx if all are needed.";
    if (followed < heapBytes / 3 && largeBytes >= heapBytes / 4) {
      return new Blame(
          large,
          Figure.unknown("these objects are not followed"),
          "This method had made %s of objects that cannot be followed, and the followed ones held only %s."
              .formatted(Units.bytes(largeBytes), Units.bytes(followed)),
          next);
    } else if (bytes < heapBytes / 10) {
      return new Blame(
          List.of(),
          Figure.unknown("no site held much"),
          "No method is known to have held a tenth of it.",
          "see the error's stack trace: one request may have been too large, or the objects older than the recording.");
    }
    double variance =
        holders.stream()
            .map(site -> site.history().at(at.endMillis()))
            .mapToDouble(point -> point.heldVariance() + point.releasedVariance())
            .sum();
    return new Blame(
        holders,
        Figure.of(bytes, Estimates.margin(bytes, variance, 0)),
        "This method held about %s of it.".formatted(Units.bytes(Math.min(bytes, heapBytes))),
        next);
  }

  /**
   * The recorder may see the error only after the program has let go and a collection has run. If
   * the sites then hold less than expected, what died in that interval counts too.
   */
  private static ToDoubleFunction<Site> heldAt(
      Interval at, List<Site> sites, double expectedBytes) {
    ToDoubleFunction<Site> held = site -> site.history().at(at.endMillis()).heldBytes();
    ToDoubleFunction<Site> died =
        site ->
            site.history().at(at.endMillis()).releasedBytes()
                - site.history().at(at.startMillis).releasedBytes();
    return sites.stream().mapToDouble(held).sum() >= expectedBytes
        ? held
        : site -> held.applyAsDouble(site) + died.applyAsDouble(site);
  }

  /** The sites of the method that has most, without its trifles, the largest first. */
  private static List<Site> largestMethod(List<Judgement> all, ToDoubleFunction<Site> size) {
    List<Site> sites =
        Group.of(all, member -> size.applyAsDouble(member.site()) > 0, Quantity.ALLOCATED_BYTES)
            .stream()
            .map(Group::sites)
            .max(Comparator.comparingDouble(group -> group.stream().mapToDouble(size).sum()))
            .orElse(List.of());
    double least = sites.stream().mapToDouble(size).sum() / 100;
    return sites.stream()
        .filter(site -> size.applyAsDouble(site) >= least)
        .sorted(Comparator.comparingDouble(size).reversed())
        .toList();
  }

  private Blame metaspace(Interval at, Area area) {
    // Loaders that were let go since are known by how many there have been.
    Optional<LoaderGroup> most =
        mostClasses(at).filter(group -> group.parent != LoaderGroup.NO_PARENT);
    String flag = area == Area.METASPACE ? "MaxMetaspaceSize" : "CompressedClassSpaceSize";
    return new Blame(
        most.filter(group -> group.seen > 1 || !Frame.isJdkClass(group.type))
            .map(group -> Makers.ofLoaders(profile, group.type).stream().limit(1).toList())
            .orElse(List.of()),
        Figure.unknown("the VM tells a loader's metaspace only in a pause"),
        most.map(
                group ->
                    "%s of type %s had defined most classes, such as %s."
                        .formatted(
                            Units.count(group.seen, "loader", "loaders"),
                            Units.shortName(group.type),
                            group.example))
            .orElse("The JDK's own classes took most of it."),
        "if those classes should have gone, find what holds their loaders. If not, raise -XX:"
            + flag
            + ".");
  }

  /** The group that gained most classes, where each loader that has died stands for one or more. */
  private Optional<LoaderGroup> mostClasses(Interval at) {
    return at.loaders().stream()
        .filter(group -> !group.type.startsWith("dev.tenure.launcher."))
        .max(
            Comparator.comparingLong(
                group ->
                    group.parent == LoaderGroup.NO_PARENT
                        ? 0
                        : group.classes + group.seen - group.loaders));
  }

  /** The heap knows how many buffers a line has made, and not how large they are. */
  private Blame direct(Interval at) {
    List<Site> sites = profile.sites().stream().filter(Exhaustions::allocatesDirect).toList();
    ToDoubleFunction<Site> held = heldAt(at, sites, Double.MAX_VALUE);
    ToDoubleFunction<Site> size =
        sites.stream().mapToDouble(held).sum() > 0
            ? held
            : site -> site.sum(Quantity.ALLOCATED_BYTES);
    double all = sites.stream().mapToDouble(size).sum();
    Optional<Site> most = sites.stream().max(Comparator.comparingDouble(size));
    return new Blame(
        most.stream().toList(),
        Figure.unknown("the size of a direct buffer is not sampled"),
        most.map(
                site ->
                    "By number, this line made about %s of those that were held."
                        .formatted(Units.percent(size.applyAsDouble(site) / all)))
            .orElse("No sample shows who made them."),
        "reuse the buffers, whose memory comes free only with a collection, or raise -XX:MaxDirectMemorySize.");
  }

  /** Not a slice or a view, which shares its memory. */
  private static boolean allocatesDirect(Site site) {
    return site.type().equals("java.nio.DirectByteBuffer")
        && site.frames().stream().anyMatch(frame -> frame.method.equals("allocateDirect"));
  }

  private Blame threads(Interval at) {
    List<Site> makers =
        Makers.busiest(
            profile,
            site ->
                site.type().equals("java.lang.Thread")
                    || site.frames().stream()
                        .anyMatch(
                            f ->
                                f.className.equals("java.lang.Thread")
                                    && f.method.contains("init")));
    return new Blame(
        makers.stream().limit(1).toList(),
        Figure.unknown("a stack is outside the heap"),
        "The system refused a new thread, beside %s."
            .formatted(Units.count(at.gauges().getOrDefault(Gauge.THREADS, 0L), "other", "others")),
        "bound the pool, lower -Xss, or raise the limit on processes.");
  }
}
