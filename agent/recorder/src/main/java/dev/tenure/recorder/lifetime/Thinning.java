package dev.tenure.recorder.lifetime;

import dev.tenure.recorder.sampling.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;

/**
 * Chooses the followed samples to give up. One that is kept with probability p has its weight
 * divided by p, so every estimate keeps its expected value. Sites that cost little lose none.
 */
final class Thinning {
  // What a sample costs.
  static final ToLongFunction<Followed> BY_COUNT = sample -> 1;
  static final ToLongFunction<Followed> BY_SIZE = sample -> sample.sizeBytes;

  private static final class Share {
    long cost;
    int samples;
    double bytes;
  }

  private final Map<Site, Share> shares = new HashMap<>();
  private final SplittableRandom random;
  private final long quota;

  Thinning(List<Followed> samples, ToLongFunction<Followed> cost, SplittableRandom random) {
    this.random = random;
    long allCost = 0;
    for (Followed sample : samples) {
      allCost += cost.applyAsLong(sample);
      Share share = shares.computeIfAbsent(sample.site, unused -> new Share());
      share.samples++;
      share.cost += cost.applyAsLong(sample);
      share.bytes += sample.weight * sample.sizeBytes;
    }
    // The sites within this quota hold at most half of the cost, so some are always left to thin.
    quota = allCost / (2L * Math.max(1, shares.size()));
  }

  /** The sample's new weight, or zero if it is to go. The lightest of a site are the likeliest. */
  double weightAfter(Followed sample) {
    Share share = shares.get(sample.site);
    if (share == null || share.cost <= quota) {
      return sample.weight;
    }
    double chance =
        Math.min(1, sample.weight * sample.sizeBytes / (1.5 * share.bytes / share.samples));
    return random.nextDouble() < chance ? sample.weight / chance : 0;
  }
}
