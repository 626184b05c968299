package dev.tenure.analysis.finding;

import dev.tenure.analysis.History;
import dev.tenure.analysis.History.Point;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether what a site keeps is rising, or has settled.
 *
 * <p>What a site keeps includes unexamined old objects, so it is an upper bound on what is alive,
 * and exact only when old has just been examined. A rise that ends at such a moment is therefore a
 * rise in live objects, however few examinations came before.
 */
final class Trend {
  /** A shorter rise is as likely a cache that is filling, or a phase of the work. */
  static final long MIN_RISE_MILLIS = 8_000;

  private static final long MIN_LATE_RISE_MILLIS = 15_000;
  private static final int MIN_SAMPLES = 6;
  private static final int MIN_OBJECTS = 50;
  private static final int STEPS = 4;

  private final History history;
  private final long fromMillis;
  private final List<Long> examinedMillis;
  private final double edenShare;

  Trend(Site site, Profile profile) {
    this.history = site.history();
    this.fromMillis = profile.totals().startMillis();
    this.examinedMillis = profile.examinedMillis();
    // Counting eden dates a rise by allocation, however rare collections are. That is fair only
    // if nearly everything in eden goes on to survive.
    this.edenShare = site.survivalRate() >= 0.9 ? site.survivalRate() : 0;
  }

  /** The longest steady rise that lasts until {@code end}, leaving out the first fifth. */
  @Nullable Growth riseUntil(long end) {
    long span = (end - fromMillis) * 4 / 5;
    Growth growth = span >= MIN_RISE_MILLIS ? rise(end - span, end) : null;
    for (int halvings = 0; growth == null && halvings < 4; halvings++) {
      span /= 2;
      growth = span >= MIN_LATE_RISE_MILLIS ? lateRise(end - span, end) : null;
    }
    return growth;
  }

  /** One that began in mid-run. The tail of a rise that is flattening out must not pass for one. */
  private @Nullable Growth lateRise(long start, long end) {
    Growth growth = rise(start, end);
    double before = floor(start, end) - floor(2 * start - end, end);
    return growth != null && before < growth.bytes() ? growth : null;
  }

  private @Nullable Growth rise(long start, long end) {
    Point first = lowest(start, end);
    Point last = history.at(end);
    if (last.heldSamples() - first.heldSamples() < MIN_SAMPLES || !isSteady(start, end)) {
      return null;
    }
    double bytes = kept(last) - kept(first);
    // The samples held throughout cancel out of a difference. With turnover, few are.
    double variance =
        Math.min(
            last.heldVariance() + first.heldVariance(),
            last.heldVariance()
                - first.heldVariance()
                + 2 * (last.releasedVariance() - first.releasedVariance()));
    Growth growth =
        new Growth(
            end - flatUntil(first, start),
            bytes,
            variance,
            bytes * last.heldObjects() / last.heldBytes(),
            last.heldSamples() - first.heldSamples(),
            last.releasedBytes() - history.at(start).releasedBytes());
    boolean matters = growth.objects() >= MIN_OBJECTS || bytes >= Units.MB;
    return matters && growth.millis() >= MIN_RISE_MILLIS && beatsTurnover(growth, start, kept(last))
        ? growth
        : null;
  }

  /** A rise is dated from its first step, not from the start of a span that opens flat. */
  private long flatUntil(Point lowest, long start) {
    return history.points().stream()
        .filter(point -> point.millis() > lowest.millis() && kept(point) > kept(lowest))
        .mapToLong(Point::sinceMillis)
        .findFirst()
        .orElse(start);
  }

  /** Rising in most steps and in the last, and not slowing to half its pace. */
  private boolean isSteady(long start, long end) {
    double[] floors = new double[STEPS + 1];
    for (int step = 0; step <= STEPS; step++) {
      floors[step] = floor(start + (end - start) * step / STEPS, end);
    }
    double least = 0.25 * (floors[STEPS] - floors[0]) / STEPS;
    int rising = 0;
    for (int step = 0; step < STEPS; step++) {
      rising += floors[step + 1] - floors[step] > least ? 1 : 0;
    }
    return rising >= STEPS - 1
        && floors[STEPS] - floors[STEPS - 1] > least
        && floors[STEPS] - floors[STEPS / 2] >= 0.5 * (floors[STEPS / 2] - floors[0]);
  }

  /** Where objects come and go, the level wanders, by chance of sampling and with the load. */
  private boolean beatsTurnover(Growth growth, long start, double level) {
    boolean higherThanEver =
        examinedMillis.stream()
            .filter(millis -> millis < start)
            .allMatch(millis -> history.at(millis).liveBytes() < level - growth.bytes() / 2);
    boolean clear = growth.bytes() > 3 * Math.sqrt(growth.variance()) && growth.bytes() > level / 4;
    return higherThanEver && (clear || !growth.hasTurnover());
  }

  /** The level that was never undercut from {@code start} to {@code end}. */
  private double floor(long start, long end) {
    return kept(lowest(start, end));
  }

  private Point lowest(long start, long end) {
    Point lowest = history.at(start);
    for (Point point : history.points()) {
      if (point.millis() > start && point.millis() <= end && kept(point) < kept(lowest)) {
        lowest = point;
      }
    }
    return lowest;
  }

  /** When all but a twentieth of what the site ever kept had been made. */
  long settledMillis(long end) {
    double all = entered(history.at(end));
    return history.points().stream()
        .filter(point -> entered(point) >= 0.95 * all)
        .mapToLong(Point::millis)
        .findFirst()
        .orElse(end);
  }

  /**
   * The first examination, no later than {@code latest}, that the last found no more alive than.
   */
  @Nullable Long levelSince(long latest) {
    long last = examinedMillis.isEmpty() ? 0 : examinedMillis.get(examinedMillis.size() - 1);
    double level = history.at(last).liveBytes();
    return examinedMillis.stream()
        .filter(millis -> millis <= latest && latest < last)
        .filter(millis -> level <= 1.05 * history.at(millis).liveBytes())
        .findFirst()
        .orElse(null);
  }

  /** By Little's law: what was alive at an examination, over the rate of allocation before it. */
  @Nullable Double meanLifetimeMillis() {
    for (int i = examinedMillis.size() - 1; i >= 0 && examinedMillis.get(i) > fromMillis; i--) {
      long millis = examinedMillis.get(i);
      Point point = history.at(millis);
      Point halfway = history.at((fromMillis + millis) / 2);
      double allocated = point.allocatedBytes() - halfway.allocatedBytes();
      // A marking leaves recent promotions unexamined, and a site with nothing alive is done.
      if (allocated > 0 && point.liveBytes() > 0.6 * point.heldBytes()) {
        double live = (point.liveBytes() + point.heldBytes()) / 2;
        return live * (double) (millis - halfway.millis()) / allocated;
      }
    }
    return null;
  }

  private double kept(Point point) {
    return point.heldBytes() + edenShare * point.edenBytes();
  }

  private double entered(Point point) {
    return kept(point) + point.releasedBytes();
  }
}
