package dev.tenure.recorder.retire;

import dev.tenure.recorder.sampling.Site;
import org.jspecify.annotations.Nullable;

/** One stack's claim to part of the remainder, in proportion to its weight. */
final class Claim {
  final int stackId;
  final double weight;

  /** The site that made it, or null if no probe has seen it. */
  final @Nullable Site site;

  Claim(int stackId, double weight, @Nullable Site site) {
    this.stackId = stackId;
    this.weight = weight;
    this.site = site;
  }
}
