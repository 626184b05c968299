package dev.tenure.recorder.lifetime;

import dev.tenure.recorder.sampling.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Chooses the followed samples to give up. One that is kept with probability p has its weight
 * divided by p, so every estimate keeps its expected value. Sites with few samples lose none.
 */
final class Thinning {
  private static final class Share {
    int samples;
    double bytes;
  }

  private final Map<Site, Share> shares = new HashMap<>();
  private final SplittableRandom random;
  private final int quota;

  Thinning(List<Followed> samples, SplittableRandom random) {
    this.random = random;
    for (Followed sample : samples) {
      Share share = shares.computeIfAbsent(sample.site, unused -> new Share());
      share.samples++;
      share.bytes += sample.weight * sample.sizeBytes;
    }
    // The sites within this quota hold at most half of the samples, so there are always some to
    // thin.
    quota = samples.size() / (2 * Math.max(1, shares.size()));
  }

  /** The sample's new weight, or zero if it is to go. The lightest of a site are the likeliest. */
  double weightAfter(Followed sample) {
    Share share = shares.get(sample.site);
    if (share == null || share.samples <= quota) {
      return sample.weight;
    }
    double chance =
        Math.min(1, sample.weight * sample.sizeBytes / (1.5 * share.bytes / share.samples));
    return random.nextDouble() < chance ? sample.weight / chance : 0;
  }
}
