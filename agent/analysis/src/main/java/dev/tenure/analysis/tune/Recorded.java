package dev.tenure.analysis.tune;

import static dev.tenure.analysis.Quantity.COPIED_BYTES;
import static dev.tenure.analysis.Quantity.DIED_OLD_BYTES;
import static dev.tenure.analysis.Quantity.LIVE_BYTES;
import static dev.tenure.analysis.Quantity.PROMOTED_BY_AGE_BYTES;
import static dev.tenure.analysis.Quantity.PROMOTED_BY_OVERFLOW_BYTES;

import dev.tenure.analysis.Caveats;
import dev.tenure.analysis.Coverage;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.analysis.finding.Judgement;
import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import dev.tenure.format.GcEvent;
import dev.tenure.format.PauseKind;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What the model takes from a recording. Start-up is left out, since it does not go on. */
final class Recorded {
  private static final int MIN_COLLECTIONS = 5;

  final Profile profile;
  final Spaces spaces;
  final List<SiteLife> sites;

  /** The program's own, into eden. */
  final double bytesPerSecond;

  /** Between young collections. */
  final double periodSeconds;

  /** What old grows by for each byte promoted. */
  final double promotionWaste;

  /** How long the recording's allocation takes at the settled rate. */
  private final double busySeconds;

  private final Totals totals;
  private final List<GcEvent> collections;

  /** Throws a {@link Refusal} if the recording supports no prediction at all. */
  Recorded(Diagnosis diagnosis) {
    profile = diagnosis.profile();
    totals = profile.totals();
    spaces = Spaces.of(profile.header());
    // One that fails leaves eden full, and a full collection follows.
    collections =
        profile.collections().stream()
            .filter(event -> event.kind == PauseKind.YOUNG && event.after.edenBytes == 0)
            .toList();
    checkEnough();
    periodSeconds = periodSeconds();
    double periods = (double) totals.get(Counter.EDEN_IN_BYTES) / edenBytes();
    busySeconds = periods * periodSeconds;
    long allocated = totals.get(Counter.ALLOCATED_BYTES) - totals.get(Counter.BORN_OLD_BYTES);
    bytesPerSecond = (double) allocated / busySeconds;
    if (bytesPerSecond <= 0) {
      throw new Refusal("nearly all is allocated straight into old, where no young flag acts");
    }
    promotionWaste = promotionWaste();
    Long examined = examinedMillis();
    sites =
        diagnosis.judgements().stream()
            .filter(judgement -> judgement.site().survivalRate() > 0 && goesOn(judgement))
            .map(judgement -> new SiteLife(judgement, periods, examined))
            .toList();
  }

  private void checkEnough() {
    Coverage coverage = profile.promotionCoverage();
    if (profile.noAgesBecause() != null) {
      throw new Refusal("no object was followed: " + profile.noAgesBecause());
    } else if (collections.size() < MIN_COLLECTIONS || totals.get(Counter.EDEN_IN_BYTES) == 0) {
      throw new Refusal(
          "a prediction needs %d young collections, and the recording has %d: record for longer"
              .formatted(MIN_COLLECTIONS, collections.size()));
    } else if (coverage.sampledBytes() < 0.7 * coverage.vmBytes()
        && !coverage.gapIsSlight()
        && coverage.unattributedBytes() > 0.02 * (double) totals.get(Counter.ALLOCATED_BYTES)) {
      throw new Refusal(
          "no lifetimes are known for %s of the promotion, so a prediction would be a guess. %s"
              .formatted(
                  Units.percent(coverage.unattributedBytes() / coverage.vmBytes()),
                  Caveats.remedyForUnknownSites(profile))
              .replaceAll("[. ]+$", ""));
    }
  }

  /** From one collection to another, so that neither start-up nor shutdown dilutes the pace. */
  private double periodSeconds() {
    boolean fromLaunch = totals.startMillis() == 0 && !profile.header().attached;
    List<GcEvent> later =
        collections.subList(fromLaunch ? collections.size() / 3 : 0, collections.size());
    long millis = later.get(later.size() - 1).startMillis - later.get(0).startMillis;
    // By all that left eden, since a full collection may empty it too.
    long bytes =
        profile.collections().stream()
            .dropWhile(event -> !event.equals(later.get(0)))
            .skip(1)
            .filter(event -> event.startMillis <= later.get(0).startMillis + millis)
            .mapToLong(event -> Math.max(0, event.before.edenBytes - event.after.edenBytes))
            .sum();
    return edenBytes() * (double) Math.max(1, millis) / 1e3 / (double) Math.max(1, bytes);
  }

  /**
   * Parallel leaves the ends of its buffers in old empty, by up to a third for objects of some
   * kilobytes, and unlike G1 does not tell them apart.
   */
  private double promotionWaste() {
    Coverage coverage = profile.promotionCoverage();
    return spaces.isParallel() && coverage.sampledBytes() > 32 * Units.MB
        ? Math.max(1, Math.min(4.0 / 3, coverage.vmBytes() / coverage.sampledBytes()))
        : 1;
  }

  private boolean goesOn(Judgement judgement) {
    Site site = judgement.site();
    boolean filledOnce =
        judgement.isOneOff() && site.sum(DIED_OLD_BYTES) < site.sum(LIVE_BYTES) / 4;
    return !filledOnce && site.lateBytes(totals) > 0.05 * site.sum(Quantity.ALLOCATED_BYTES);
  }

  /** Null unless old was examined after objects had time to die there. */
  @Nullable Long examinedMillis() {
    return profile.examinedMillis().stream()
        .filter(millis -> millis > totals.middleMillis())
        .reduce((earlier, later) -> later)
        .orElse(null);
  }

  double seconds() {
    return totals.seconds();
  }

  double edenBytes() {
    return mean(event -> (double) event.before.edenBytes);
  }

  private double mean(ToDoubleFunction<GcEvent> figure) {
    return collections.stream().mapToDouble(figure).average().orElseThrow();
  }

  /** How much more than usual one collection in ten finds alive, in the later half. */
  double surgeBytes() {
    long[] kept =
        collections.stream()
            .skip(collections.size() / 2)
            .mapToLong(
                e -> e.after.survivorBytes + Math.max(0, e.after.oldBytes - e.before.oldBytes))
            .sorted()
            .toArray();
    return (double) (kept[kept.length * 9 / 10] - kept[kept.length / 2]);
  }

  long flag(String name, long otherwise) {
    return profile.header().flags.getOrDefault(name, otherwise);
  }

  /** Whether the JVM was free to resize the young generation. */
  boolean wasResized() {
    return flag("NewSize", 0) != flag("MaxNewSize", -1);
  }

  Sizing sizing() {
    double meanYoung = edenBytes() + 2 * mean(event -> (double) event.after.survivorBytes);
    return new Sizing(
        spaces.rounded(wasResized() ? meanYoung : (double) flag("NewSize", 0)),
        (int) flag("SurvivorRatio", 8),
        (int) Math.min(Sizing.MAX_THRESHOLD, flag("MaxTenuringThreshold", Sizing.MAX_THRESHOLD)),
        (int) flag("TargetSurvivorRatio", 50));
  }

  Flows flows() {
    return new Flows(
        bytesPerSecond / edenBytes(),
        spaces.copyWaste() * rate(COPIED_BYTES),
        promotionWaste * (rate(PROMOTED_BY_AGE_BYTES) + rate(PROMOTED_BY_OVERFLOW_BYTES)));
  }

  private double rate(Quantity quantity) {
    return sites.stream().mapToDouble(life -> life.site.sum(quantity)).sum() / busySeconds;
  }

  /** The least that old has held since it was last examined, or else what it holds at the end. */
  double oldBytes() {
    Long examined = examinedMillis();
    long since = examined == null ? totals.endMillis() : examined;
    return (double)
        profile.timeline().stream()
            .filter(moment -> moment.vm().endMillis() >= since)
            .mapToLong(moment -> moment.vm().gauges().getOrDefault(Gauge.OLD_USED_BYTES, 0L))
            .min()
            .orElse(0);
  }
}
