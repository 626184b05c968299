package dev.tenure.analysis.finding;

import static dev.tenure.analysis.Quantity.ALLOCATED_BYTES;
import static dev.tenure.analysis.Quantity.BORN_OLD_BYTES;
import static dev.tenure.analysis.Quantity.DIED_EDEN_BYTES;
import static dev.tenure.analysis.Quantity.DIED_OLD_BYTES;
import static dev.tenure.analysis.Quantity.DIED_SURVIVOR_BYTES;
import static dev.tenure.analysis.Quantity.LIVE_BYTES;
import static dev.tenure.analysis.Quantity.PROMOTED_BYTES;
import static dev.tenure.analysis.Quantity.SURVIVED_BYTES;
import static dev.tenure.analysis.Quantity.UNEXAMINED_BYTES;
import static dev.tenure.analysis.Quantity.UNFOLLOWED_BYTES;

import dev.tenure.analysis.History;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.format.Estimate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each site its verdict. When in doubt, it is too early to tell. */
final class Judge {
  private static final int MIN_SAMPLES = 5;
  private static final long MIN_LEVEL_MILLIS = 4_000;
  private static final long MAX_START_UP_MILLIS = 120_000;

  private final Profile profile;
  private final long start;
  private final long end;
  private final double promotedBytes;

  Judge(Profile profile) {
    this.profile = profile;
    this.start = profile.totals().startMillis();
    this.end = profile.totals().endMillis();
    this.promotedBytes = profile.sum(PROMOTED_BYTES);
  }

  List<Judgement> judgeAll() {
    return Alibis.allow(profile, profile.sites().stream().map(this::judge).toList());
  }

  private Judgement judge(Site site) {
    double bornOld = site.sum(BORN_OLD_BYTES);
    double held = site.sum(LIVE_BYTES) + site.sum(UNEXAMINED_BYTES);
    double lasting = held + site.sum(DIED_OLD_BYTES) + site.sum(UNFOLLOWED_BYTES);
    if (Math.min(bornOld, site.sum(UNFOLLOWED_BYTES)) > site.sum(ALLOCATED_BYTES) / 2) {
      return new Judgement(site, onlyAtStartUp(site) ? Verdict.START_UP_ONLY : Verdict.BORN_OLD);
    } else if (site.metCollectionBytes() + held + bornOld == 0) {
      boolean followed = site.notFollowedBecause() == null;
      return new Judgement(site, followed ? Verdict.TOO_EARLY : Verdict.NOT_FOLLOWED);
    }
    Trend trend = new Trend(site, profile);
    Growth rise = trend.riseUntil(end);
    Growth proven = rise == null ? null : provenRise(trend);
    if (proven != null) {
      return new Judgement(site, Verdict.GROWING, proven, null);
    } else if (rise != null && !mostDiedInOld(site, held)) {
      return new Judgement(site, Verdict.TOO_EARLY, rise, null);
    } else if (!hasEnoughSamples(site)) {
      return new Judgement(site, Verdict.TOO_EARLY);
    }
    return isLongLived(site, lasting) ? longLived(site, trend, held) : shortLived(site, lasting);
  }

  private @Nullable Growth provenRise(Trend trend) {
    List<Long> examined = profile.examinedMillis();
    return examined.isEmpty() ? null : trend.riseUntil(examined.get(examined.size() - 1));
  }

  private static boolean hasEnoughSamples(Site site) {
    Estimate seen = new Estimate();
    for (Quantity quantity : List.of(SURVIVED_BYTES, DIED_EDEN_BYTES, BORN_OLD_BYTES)) {
      seen.add(site.estimate(quantity));
    }
    // A site that made three objects needs no more than three samples.
    return seen.samples() >= Math.min(MIN_SAMPLES, seen.objects() / 2);
  }

  /** By a fair part of its own objects, or by a fair part of everyone's promotion. */
  private boolean isLongLived(Site site, double lasting) {
    double promoted = site.sum(PROMOTED_BYTES);
    return (lasting >= 0.1 * site.metCollectionBytes()
            && lasting > site.sum(DIED_SURVIVOR_BYTES) / 2)
        || (promoted >= Math.max(Units.MB, 0.1 * promotedBytes)
            && site.estimate(PROMOTED_BYTES).samples() >= MIN_SAMPLES);
  }

  private Judgement shortLived(Site site, double lasting) {
    if (!profile.gaps().show(SURVIVED_BYTES)) {
      return new Judgement(site, Verdict.NOT_KEPT);
    }
    boolean many = site.sum(DIED_SURVIVOR_BYTES) + lasting >= 0.2 * site.metCollectionBytes();
    return new Judgement(site, many ? Verdict.DIES_IN_SURVIVOR : Verdict.DIES_YOUNG);
  }

  private Judgement longLived(Site site, Trend trend, double held) {
    long settled = trend.settledMillis(end);
    long lastQuarter = end - (end - start) / 4;
    if (isStartUp(settled)) {
      return new Judgement(site, Verdict.START_UP_ONLY);
    } else if (mostDiedInOld(site, held)) {
      Verdict verdict =
          profile.gaps().show(DIED_OLD_BYTES) ? Verdict.DIES_IN_OLD : Verdict.DIES_LATER;
      return new Judgement(site, verdict, null, trend.meanLifetimeMillis());
    }
    Long since = settled <= lastQuarter ? Long.valueOf(settled) : trend.levelSince(lastQuarter);
    return since != null && end >= MIN_LEVEL_MILLIS
        ? new Judgement(site, Verdict.LEVEL, null, (double) since)
        : new Judgement(site, Verdict.TOO_EARLY);
  }

  /** Of those whose fate in old is known, provided that they are not just a few. */
  private static boolean mostDiedInOld(Site site, double held) {
    double died = site.sum(DIED_OLD_BYTES);
    return died > site.sum(LIVE_BYTES) && died > held / 4;
  }

  private boolean onlyAtStartUp(Site site) {
    History history = site.history();
    return isStartUp(0)
        && history.at(startUpMillis()).allocatedBytes() >= history.at(end).allocatedBytes();
  }

  private boolean isStartUp(long millis) {
    return !profile.header().attached && end >= MIN_LEVEL_MILLIS && millis <= startUpMillis();
  }

  private long startUpMillis() {
    return Math.min(end / 4, MAX_START_UP_MILLIS);
  }
}
