package dev.tenure.recorder.retire;

import dev.tenure.recorder.sampling.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Sets JFR's view of the retired sites beside what their probes last measured. JFR samples the
 * object that ends a TLAB, and in a regular loop that can be the same site's every time. Then the
 * two disagree on how the sites compare, whatever has happened to the program's speed.
 */
final class CrossCheck {
  /** A site that makes this much of what its probe counted has not been removed by the JIT. */
  private static final double STILL_ALLOCATING = 0.4;

  /** Fewer may agree by chance, while JFR misses others that the JIT is then credited with. */
  private static final int MIN_AGREEING_SITES = 3;

  private static final int MIN_SAMPLES = 5;
  private static final double MIN_AGREEING_SHARE = 0.7;

  /** How long a probe's measurement is taken to say something of the present. */
  private static final double MEMORY_MILLIS = 30_000;

  private static final class Seen {
    final Site site;
    int samples;
    double bytesPerSecond;

    Seen(Site site) {
      this.site = site;
    }

    double ratio() {
      return bytesPerSecond / site.bytesPerSecond();
    }
  }

  private final List<Claim> claims;
  private final Map<Site, Seen> sites = new LinkedHashMap<>();
  private double bytesPerSecond;

  /** The ratio of the middle byte: how much faster the program runs than when it was measured. */
  private double speed;

  /** Takes claims whose weights are bytes a second. */
  CrossCheck(List<Claim> claims) {
    this.claims = claims;
    for (Claim claim : claims) {
      if (claim.site != null && claim.site.retired) {
        Seen seen = sites.computeIfAbsent(claim.site, Seen::new);
        seen.samples++;
        seen.bytesPerSecond += claim.weight;
        bytesPerSecond += claim.weight;
      }
    }
    List<Seen> ranked = new ArrayList<>(sites.values());
    ranked.sort(Comparator.comparingDouble(Seen::ratio));
    double below = 0;
    for (int i = 0; i < ranked.size() && below < bytesPerSecond / 2; i++) {
      speed = ranked.get(i).ratio();
      below += ranked.get(i).bytesPerSecond;
    }
  }

  private boolean agrees(Seen seen) {
    double error = Math.sqrt(1.0 / seen.samples + 1 / Math.max(1, seen.site.recentSamples()));
    return Math.abs(Math.log(seen.ratio() / speed)) <= 3 * error;
  }

  boolean confirmsJfr(int retiredSites) {
    int agreeing = 0;
    double agreeingBytes = 0;
    for (Seen seen : sites.values()) {
      if (agrees(seen)) {
        agreeing += seen.samples >= MIN_SAMPLES ? 1 : 0;
        agreeingBytes += seen.bytesPerSecond;
      }
    }
    return agreeing >= Math.min(MIN_AGREEING_SITES, retiredSites)
        && agreeingBytes >= MIN_AGREEING_SHARE * bytesPerSecond;
  }

  /** The sites whose objects the JIT does not remove, and that make at least this much. */
  List<Site> stillAllocating(double minBytesPerSecond) {
    List<Site> found = new ArrayList<>();
    for (Seen seen : sites.values()) {
      if (seen.ratio() >= STILL_ALLOCATING && seen.bytesPerSecond >= minBytesPerSecond) {
        found.add(seen.site);
      }
    }
    return found;
  }

  /**
   * The claims, drawn towards the probes' measurements where those agree, are recent and are many.
   */
  List<Claim> refined(long millis) {
    List<Claim> refined = new ArrayList<>();
    for (Claim claim : claims) {
      Seen seen = sites.get(claim.site);
      double factor = 1;
      if (seen != null && agrees(seen)) {
        double measured =
            seen.site.recentSamples()
                * Math.exp((seen.site.retiredMillis - millis) / MEMORY_MILLIS);
        factor = (seen.samples + measured * speed / seen.ratio()) / (seen.samples + measured);
      }
      refined.add(new Claim(claim.stackId, claim.weight * factor, claim.site));
    }
    return refined;
  }
}
