package dev.tenure.analysis.area;

import dev.tenure.analysis.Estimates;
import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.format.Estimate;
import dev.tenure.format.TypeLayout;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The objects of one type that have outlived a collection and are not known to be dead, from all
 * sites.
 */
public record HeldType(String type, Figure bytes, double objects, Anatomy anatomy) {
  /** The largest first. */
  public static List<HeldType> of(Profile profile) {
    int jdk = Units.jdkFeature(profile.header().jdk);
    Map<String, HeldType> types = new LinkedHashMap<>();
    for (Site site : profile.sites()) {
      TypeLayout layout = profile.layouts().get(site.type());
      Estimate held = site.estimate(Quantity.LIVE_BYTES);
      held.add(site.estimate(Quantity.UNEXAMINED_BYTES));
      if (layout == null
          || held.samples() <= 0
          || held.objects() < 0.5
          || site.probed().objects() == 0) {
        continue;
      }
      Anatomy anatomy = Anatomy.of(layout, site, held.bytes() / held.objects(), jdk);
      if (anatomy != null) {
        Figure bytes =
            Figure.of(held.bytes(), Estimates.margin(held.bytes(), held.bytesVariance(), 0));
        types.merge(
            site.type(), new HeldType(site.type(), bytes, held.objects(), anatomy), HeldType::plus);
      }
    }
    return types.values().stream()
        .sorted(Comparator.comparingDouble(type -> -type.bytes().value()))
        .toList();
  }

  private HeldType plus(HeldType other) {
    double both = objects + other.objects;
    return new HeldType(
        type, bytes.plus(other.bytes), both, anatomy.mixed(other.anatomy, other.objects / both));
  }

  /** What these objects would take less with compact headers, or null if that is unknown. */
  public @Nullable Double compactSavingBytes() {
    Double compact = anatomy.compactSizeBytes();
    return compact == null ? null : (Double) (objects * (anatomy.sizeBytes() - compact));
  }
}
