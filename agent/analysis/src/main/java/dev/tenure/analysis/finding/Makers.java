package dev.tenure.analysis.finding;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds the lines that make what lies outside the heap, by the objects that stand for it in the
 * heap.
 */
final class Makers {
  private Makers() {}

  /** Those that make loaders of a type, the busiest first. */
  static List<Site> ofLoaders(Profile profile, String type) {
    List<Site> own = busiest(profile, site -> site.type().equals(type));
    // A loader that is made seldom may have no sample, where one of the tables inside it has.
    return !own.isEmpty()
        ? own
        : busiest(
            profile,
            site ->
                site.frames().stream()
                    .anyMatch(f -> f.className.equals(type) && f.method.equals("<init>")));
  }

  static List<Site> busiest(Profile profile, Predicate<Site> chosen) {
    return profile.sites().stream()
        .filter(chosen)
        .sorted(Comparator.comparingDouble(site -> -site.sum(Quantity.ALLOCATED_OBJECTS)))
        .toList();
  }

  /** Whether the JDK allocates here to build a loader or to define a class. */
  static boolean isInsideLoader(Site site) {
    return site.frames().stream()
        .anyMatch(frame -> frame.className.equals("java.lang.ClassLoader"));
  }
}
