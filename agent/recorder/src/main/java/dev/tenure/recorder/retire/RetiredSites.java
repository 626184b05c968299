package dev.tenure.recorder.retire;

import dev.tenure.format.Note;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.sampling.Site;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which sites are retired, and which may be. A site that had to be re-armed waits longer each time.
 */
final class RetiredSites {
  /** How many of a large site's samples must have met a collection. */
  private static final int EVIDENCE = 40;

  /** Of all objects. To wait as long for each smaller site would take many more batches. */
  private static final double LARGE_SHARE = 0.02;

  private static final int LEAST_EVIDENCE = 8;
  private static final double MIN_SHARE = 0.001;

  /** Where more survives, many small sites would together take a real part of it out of sight. */
  private static final double MUCH_SURVIVAL = 0.02;

  /** A batch recompiles whatever inlined its sites, which fewer objects than this do not repay. */
  private static final double MIN_BATCH_OBJECTS_PER_SECOND = 3e6;

  private static final double MIN_BATCH_SHARE = 0.1;

  /**
   * There the collector costs more than the probes, and what survives is what the user came for.
   */
  private static final double MIN_BATCH_SHARE_AMID_SURVIVAL = 0.4;

  private static final int BACK_OFF = 4;

  private static final class Ban {
    long untilMillis;
    long lengthMillis;
  }

  private final Journal journal;

  private final Set<Site> retired = new LinkedHashSet<>();

  private final Map<Site, Ban> bans = new HashMap<>();

  RetiredSites(Journal journal) {
    this.journal = journal;
  }

  Set<Site> all() {
    return retired;
  }

  /** The last measured rate of the slowest of them. */
  double leastBytesPerSecond() {
    double least = retired.isEmpty() ? 0 : Double.MAX_VALUE;
    for (Site site : retired) {
      least = Math.min(least, site.bytesPerSecond());
    }
    return least;
  }

  /**
   * The site whose probe would cost least. One that is {@code allocating} loses nothing to escape
   * analysis, but a probe inside a boxing method also spoils the JIT's handling of those.
   */
  Site cheapestWitness(List<Site> allocating) {
    return Collections.min(
        retired,
        Comparator.comparing(
                (Site site) -> site.frame.inJdk() && site.frame.method.equals("valueOf"))
            .thenComparing(site -> !allocating.contains(site))
            .thenComparingDouble(Site::objectsPerSecond));
  }

  /** Retires the sites that have earned it, if together they are worth a batch. */
  List<Site> retireAmong(Collection<Site> sites, long millis, double leastObjectsPerSecond) {
    double all = Sums.of(sites, Site::objectsPerSecond);
    boolean muchSurvives =
        Sums.of(sites, site -> site.objectsPerSecond() * site.survivingShare())
            > MUCH_SURVIVAL * all;
    List<Site> batch = new ArrayList<>();
    for (Site site : sites) {
      Ban ban = bans.get(site);
      double share = site.objectsPerSecond() / all;
      if (!site.retired
          && site.isWorthRetiring()
          && (muchSurvives
              ? share >= LARGE_SHARE && site.survivingShare() < MIN_SHARE
              : share >= MIN_SHARE)
          && site.isKnownToDieYoung(share >= LARGE_SHARE ? EVIDENCE : LEAST_EVIDENCE)
          && (ban == null || millis >= ban.untilMillis)) {
        batch.add(site);
      }
    }
    if (Sums.of(batch, Site::objectsPerSecond)
        < Math.max(
            Math.max(MIN_BATCH_OBJECTS_PER_SECOND, leastObjectsPerSecond),
            (muchSurvives ? MIN_BATCH_SHARE_AMID_SURVIVAL : MIN_BATCH_SHARE) * all)) {
      return new ArrayList<>();
    }
    for (Site site : batch) {
      journal.note(
          Note.Kind.RETIRED,
          site.frame.toString(),
          "last measured at "
              + Math.round(10 * site.bytesPerSecond() / (1 << 20)) / 10.0
              + " MB/s, dying young");
    }

    for (Site site : batch) {
      site.retiredMillis = millis;
      retired.add(site);
    }
    set(batch, true);
    return batch;
  }

  void rearm(List<Site> sites, long firstBanMillis, String reason, long millis) {
    for (Site site : sites) {
      Ban ban = bans.computeIfAbsent(site, unused -> new Ban());
      ban.lengthMillis = Math.max(firstBanMillis, BACK_OFF * ban.lengthMillis);
      ban.untilMillis = millis + ban.lengthMillis;
      journal.note(Note.Kind.REARMED, site.frame.toString(), reason);
      retired.remove(site);
    }
    set(sites, false);
  }

  private static void set(List<Site> sites, boolean retire) {
    int[] numbers = new int[sites.size()];
    for (int i = 0; i < numbers.length; i++) {
      sites.get(i).retired = retire;
      numbers[i] = sites.get(i).number;
    }
    TenureProbe.setArmed(numbers, !retire);
  }
}
