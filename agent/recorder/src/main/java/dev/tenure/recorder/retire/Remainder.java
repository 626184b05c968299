package dev.tenure.recorder.retire;

import dev.tenure.format.Frame;
import dev.tenure.format.Measure;
import dev.tenure.recorder.jfr.JfrSample;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.sampling.Site;
import dev.tenure.recorder.sampling.Sites;
import dev.tenure.recorder.sampling.StackTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Splits the allocation that no live probe saw among the stacks that made it. */
public final class Remainder {
  /** How many of the JDK's frames may lie above a site that is probed at its caller. */
  private static final int MAX_INNER_FRAMES = 6;

  /** A program may run this much faster than when a site retired, in its warm-up. */
  private static final double MAX_SPEED_UP = 4;

  private static final double Z_95 = 1.96;

  private final Map<Site, Double> openBytes = new HashMap<>();
  private final Journal journal;
  private final Sites sites;
  private final StackTable stacks;

  public Remainder(Journal journal, Sites sites, StackTable stacks) {
    this.journal = journal;
    this.sites = sites;
    this.stacks = stacks;
  }

  /** The claims of JFR's samples, but for those that a live probe has counted already. */
  List<Claim> claimsOf(List<JfrSample> samples) {
    List<Claim> claims = new ArrayList<>();
    for (JfrSample sample : samples) {
      int depth = depthOfKnownSite(sample);
      Site site = depth < 0 ? null : sites.at(sample.frames.get(depth), sample.type);
      if (site == null || site.retired || sample.beforeRewriting) {
        List<Frame> frames = sample.frames.subList(Math.max(0, depth), sample.frames.size());
        claims.add(
            new Claim(
                stacks.idOf(sample.type, frames, sample.truncated),
                (double) sample.weightBytes,
                site));
      }
    }
    return claims;
  }

  private int depthOfKnownSite(JfrSample sample) {
    for (int depth = 0; depth < Math.min(sample.frames.size(), MAX_INNER_FRAMES); depth++) {
      Frame frame = sample.frames.get(depth);
      if (sites.at(frame, sample.type) != null) {
        return depth;
      } else if (!frame.inJdk()) {
        break;
      }
    }
    return -1;
  }

  /** The claims of a site that went on at its last measured rate for some time, in any unit. */
  static List<Claim> claimsOf(Site site, double time) {
    int[] stackIds = site.recentStacks();
    List<Claim> claims = new ArrayList<>();
    for (int stackId : stackIds) {
      claims.add(new Claim(stackId, site.bytesPerSecond() * time / stackIds.length, site));
    }
    return claims;
  }

  /** The same claims, with weights that sum to a total. None if that is zero. */
  static List<Claim> scaled(List<Claim> claims, double total) {
    List<Claim> scaled = new ArrayList<>();
    double factor = total / weightOf(claims);
    for (Claim claim : claims) {
      if (total > 0) {
        scaled.add(new Claim(claim.stackId, claim.weight * factor, claim.site));
      }
    }
    return scaled;
  }

  static double weightOf(List<Claim> claims) {
    return Sums.of(claims, claim -> claim.weight);
  }

  /**
   * Leaves bytes as one figure, and widens the margins of the retired sites that may have made
   * them. The doubt is the same each time, so it adds up as an error does and not as chance.
   */
  void leaveOpen(double bytes, long millis, Collection<Site> retired) {
    for (Site site : retired) {
      double most = Math.min(bytes, MAX_SPEED_UP * site.bytesPerSecond() * millis / 1000);
      double before = openBytes.getOrDefault(site, 0.0);
      openBytes.put(site, before + most);
      // Any one of its callers may have made it all.
      double variance = most * (2 * before + most) / (Z_95 * Z_95);
      Set<Integer> callers = new HashSet<>();
      for (int stackId : site.recentStacks()) {
        if (callers.add(stackId)) {
          journal
              .interval()
              .tally(stackId)
              .of(Measure.INFERRED)
              .addInferred(0, variance, site.sizeBytes());
        }
      }
    }
  }

  /**
   * Books bytes to claims. Each claim is one sample's worth of evidence, and the error of the bytes
   * themselves, {@code variance}, is shared out on top of that.
   */
  void split(double bytes, double variance, List<Claim> claims) {
    double total = weightOf(claims);
    for (Claim claim : claims) {
      double share = claim.weight / total;
      if (bytes * share >= 1) {
        // JFR gives no sizes, so a site with no probe has bytes but no count of objects.
        double sizeBytes = claim.site == null ? 0 : claim.site.sizeBytes();
        journal
            .interval()
            .tally(claim.stackId)
            .of(Measure.INFERRED)
            .addInferred(
                bytes * share, bytes * share * bytes * share + variance * share, sizeBytes);
      }
    }
  }
}
