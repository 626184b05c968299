package dev.tenure.recorder.retire;

import dev.tenure.format.Note;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.sampling.Site;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which sites are retired, and which may be. A site that had to be re-armed waits longer each time.
 */
final class RetiredSites {
  /** How many samples in a row must have died in their first collection. */
  private static final int EVIDENCE = 40;

  /** A batch recompiles whatever inlined its sites, which fewer objects than this do not repay. */
  private static final double MIN_BATCH_OBJECTS_PER_SECOND = 3e6;

  private static final double MIN_BATCH_SHARE = 0.1;

  /** Past this share, too little is left with live probes to tell the program's speed by. */
  private static final double MAX_COMPARABLE_SHARE = 0.95;

  private static final double HARDLY_REMOVED = 0.75;
  private static final int BACK_OFF = 4;

  private static final class Ban {
    long untilMillis;
    long lengthMillis;
  }

  private final Journal journal;

  /** Each with its share of all allocation when it retired. */
  private final Map<Site, Double> retired = new LinkedHashMap<>();

  private final Map<Site, Ban> bans = new HashMap<>();

  RetiredSites(Journal journal) {
    this.journal = journal;
  }

  Set<Site> all() {
    return retired.keySet();
  }

  /** The last measured rate of the slowest of them. */
  double leastBytesPerSecond() {
    return all().stream().mapToDouble(Site::bytesPerSecond).min().orElse(0);
  }

  /**
   * Whether the remainder, beside what the live probes see, is about all that these sites once
   * made.
   */
  boolean allStillAllocate(Balance during) {
    double share = retired.values().stream().mapToDouble(Double::doubleValue).sum();
    return share <= MAX_COMPARABLE_SHARE
        && during.remainderBytes() / during.probedBytes >= HARDLY_REMOVED * share / (1 - share);
  }

  /** Retires the sites that have earned it, if together they are worth a batch. */
  List<Site> retireAmong(Collection<Site> sites) {
    List<Site> batch = new ArrayList<>();
    for (Site site : sites) {
      Ban ban = bans.get(site);
      if (!site.retired
          && site.isWorthRetiring()
          && site.isKnownToDieYoung(EVIDENCE)
          && (ban == null || journal.millis() >= ban.untilMillis)) {
        batch.add(site);
      }
    }
    double all = sites.stream().mapToDouble(Site::objectsPerSecond).sum();
    if (batch.stream().mapToDouble(Site::objectsPerSecond).sum()
        < Math.max(MIN_BATCH_OBJECTS_PER_SECOND, MIN_BATCH_SHARE * all)) {
      return new ArrayList<>();
    }
    for (Site site : batch) {
      journal.note(
          Note.Kind.RETIRED,
          site.frame.toString(),
          "last measured at "
              + Math.round(site.bytesPerSecond() / (1 << 20))
              + " MB/s, all dying young");
    }
    double allBytes = sites.stream().mapToDouble(Site::bytesPerSecond).sum();
    for (Site site : batch) {
      site.retiredMillis = journal.millis();
      retired.put(site, site.bytesPerSecond() / allBytes);
    }
    set(batch, true);
    return batch;
  }

  void rearm(List<Site> sites, long firstBanMillis, String reason) {
    for (Site site : sites) {
      Ban ban = bans.computeIfAbsent(site, unused -> new Ban());
      ban.lengthMillis = Math.max(firstBanMillis, BACK_OFF * ban.lengthMillis);
      ban.untilMillis = journal.millis() + ban.lengthMillis;
      journal.note(Note.Kind.REARMED, site.frame.toString(), reason);
      retired.remove(site);
    }
    set(sites, false);
  }

  private static void set(List<Site> sites, boolean retire) {
    sites.forEach(site -> site.retired = retire);
    TenureProbe.setArmed(sites.stream().mapToInt(site -> site.number).toArray(), !retire);
  }
}
