package dev.tenure.analysis.area;

import dev.tenure.format.TypeLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Lays fields out as HotSpot does from JDK 15 on: the largest first, each in the smallest gap that
 * fits.
 */
final class Packing {
  private record Gap(int start, int end) {}

  private final List<Gap> gaps = new ArrayList<>();
  private int end;

  private Packing(int headerBytes) {
    end = headerBytes;
  }

  /** The size of an object of this type, if it had a header of this size. */
  static int sizeBytes(TypeLayout layout, int headerBytes) {
    Packing packing = new Packing(headerBytes);
    for (String ofOneClass : layout.fields.split("/", -1)) {
      ofOneClass
          .chars()
          .boxed()
          // References go last.
          .sorted(
              Comparator.comparingInt(letter -> -TypeLayout.bytesOf((char) letter.intValue(), 0)))
          .forEach(
              letter ->
                  packing.place(
                      TypeLayout.bytesOf((char) letter.intValue(), layout.referenceBytes)));
    }
    return TypeLayout.roundUp(packing.end, layout.alignmentBytes);
  }

  private void place(int bytes) {
    Gap gap =
        gaps.stream()
            .filter(each -> TypeLayout.roundUp(each.start(), bytes) + bytes <= each.end())
            .min(Comparator.comparingInt(each -> each.end() - each.start()))
            .orElseGet(() -> new Gap(end, TypeLayout.roundUp(end, bytes) + bytes));
    int start = TypeLayout.roundUp(gap.start(), bytes);
    gaps.remove(gap);
    gaps.add(new Gap(gap.start(), start));
    gaps.add(new Gap(start + bytes, gap.end()));
    gaps.removeIf(each -> each.start() == each.end());
    end = Math.max(end, gap.end());
  }
}
