package dev.tenure.recorder.lifetime;

import dev.tenure.format.Measure;
import dev.tenure.recorder.sampling.Site;

/**
 * A sample whose object is not known to be dead. Instances are reused, to add nothing to promotion.
 */
final class Followed {
  Site site;
  int stackId;
  long handle;
  long sizeBytes;
  double weight;
  long bornMillis;

  /** When a collection last found it alive. */
  long aliveMillis;

  /** The collections that it has been credited with. */
  long epoch;

  int age;

  /** Whether it has been promoted, or outlived two collections. */
  boolean lasted;

  /** The level that holds it. */
  Measure place = Measure.IN_EDEN;

  Followed(Site site) {
    this.site = site;
  }

  long weightBytes() {
    return Math.round(weight * sizeBytes);
  }

  boolean isOld() {
    return place == Measure.IN_OLD_UNEXAMINED || place == Measure.IN_OLD_LIVE;
  }
}
