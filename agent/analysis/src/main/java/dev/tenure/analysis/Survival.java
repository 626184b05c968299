package dev.tenure.analysis;

import dev.tenure.format.Distribution;
import dev.tenure.format.Spread;
import java.util.ArrayList;
import java.util.List;

/** How far the followed objects of all sites got through survivor space. */
public final class Survival {
  /** The age bits of an object's header hold no more. */
  public static final int MAX_AGE = 15;

  /**
   * The objects that got to one age.
   *
   * @param reachedBytes for age 0, all that met a collection
   * @param shareOfPrevious of those that met another collection. The rest died or was promoted.
   */
  public record Age(long age, double reachedBytes, double shareOfPrevious, double promotedBytes) {}

  private Survival() {}

  /**
   * From age 0 to the highest reached. Empty if nothing has met a collection, or ages are hidden.
   */
  public static List<Age> byAge(Profile profile) {
    if (!profile.gaps().show(Quantity.COPIED_BYTES)) {
      return List.of();
    }
    Distribution reached = new Distribution();
    Distribution promoted = new Distribution();
    double previous = 0;
    for (Site site : profile.sites()) {
      reached.add(site.spread(Spread.SURVIVED_TO_AGE));
      promoted.add(site.spread(Spread.PROMOTED_AT_AGE));
      // A retired site's objects met collections too, and were known to die in them.
      previous += site.metCollectionBytes() > 0 ? site.sum(Quantity.INFERRED_BYTES) : 0;
      previous += site.metCollectionBytes();
    }
    List<Age> ages = new ArrayList<>();
    if (previous > 0) {
      ages.add(new Age(0, previous, 1, (double) promoted.amountOf(0)));
    }
    for (int age = 1; age <= MAX_AGE && !ages.isEmpty() && reached.amountOf(age) > 0; age++) {
      double bytes = (double) reached.amountOf(age);
      ages.add(
          new Age(age, bytes, bytes / Math.max(bytes, previous), (double) promoted.amountOf(age)));
      previous = bytes - (double) profile.waitingAtAge().amountOf(age);
    }
    return ages;
  }
}
