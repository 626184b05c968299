package dev.tenure.analysis.area;

import dev.tenure.analysis.Site;
import dev.tenure.format.Distribution;
import dev.tenure.format.Spread;
import dev.tenure.format.TypeLayout;
import org.jspecify.annotations.Nullable;

/**
 * What one object is made of. For arrays it is the mean.
 *
 * @param paddingBytes includes the fields that the VM adds to a few of the JDK's classes
 * @param compactSizeBytes with compact headers; null if the VM adds fields or keeps some apart
 */
public record Anatomy(
    double sizeBytes, double headerBytes, double paddingBytes, @Nullable Double compactSizeBytes) {
  private static final int COMPACT_HEADER_BYTES = 8;
  private static final int LENGTH_BYTES = 4;

  public double fieldBytes() {
    return sizeBytes - headerBytes - paddingBytes;
  }

  /** Null if the site's objects are of another class of the same name. */
  static @Nullable Anatomy of(TypeLayout layout, Site site, double sizeBytes, int jdk) {
    if (layout.isArray()) {
      return ofArrays(layout, site, sizeBytes);
    }
    return Math.abs(sizeBytes - layout.sizeBytes) < 1 ? ofInstance(layout, jdk) : null;
  }

  private static Anatomy ofInstance(TypeLayout layout, int jdk) {
    String letters = layout.fields.replace("/", "");
    int fieldBytes =
        letters
            .chars()
            .map(letter -> TypeLayout.bytesOf((char) letter, layout.referenceBytes))
            .sum();
    // Before JDK 15 each class may leave a gap that its subclasses cannot use.
    int slack = jdk < 15 ? Long.BYTES * (layout.fields.length() - letters.length()) : 0;
    boolean explained = layout.sizeBytes <= Packing.sizeBytes(layout, layout.headerBytes) + slack;
    Double compact =
        explained ? (Double) (double) Packing.sizeBytes(layout, COMPACT_HEADER_BYTES) : null;
    return new Anatomy(
        layout.sizeBytes,
        layout.headerBytes,
        layout.sizeBytes - layout.headerBytes - fieldBytes,
        layout.headerBytes == COMPACT_HEADER_BYTES ? (Double) (double) layout.sizeBytes : compact);
  }

  /** Whether an array shrinks depends on its padding alone, which is recorded for each sample. */
  private static Anatomy ofArrays(TypeLayout layout, Site site, double sizeBytes) {
    int elementBytes = TypeLayout.bytesOf(layout.fields.charAt(0), layout.referenceBytes);
    int freed =
        layout.headerBytes - TypeLayout.roundUp(COMPACT_HEADER_BYTES + LENGTH_BYTES, elementBytes);
    Distribution padded = site.spread(Spread.ARRAY_PADDING);
    double all = site.probed().objects();
    double padding = 0;
    double saving = saving(layout, freed);
    for (int i = 0; i < padded.size(); i++) {
      double share = (double) padded.amountAt(i) / (double) Math.max(1, padded.keyAt(i)) / all;
      padding += share * (double) padded.keyAt(i);
      saving += share * (double) (saving(layout, freed + padded.keyAt(i)) - saving(layout, freed));
    }
    return new Anatomy(sizeBytes, layout.headerBytes, padding, sizeBytes - saving);
  }

  private static long saving(TypeLayout layout, long unusedBytes) {
    return unusedBytes / layout.alignmentBytes * layout.alignmentBytes;
  }

  /** The mean of two, where {@code share} of the objects are like the other. */
  Anatomy mixed(Anatomy other, double share) {
    return new Anatomy(
        mix(sizeBytes, other.sizeBytes, share),
        headerBytes,
        mix(paddingBytes, other.paddingBytes, share),
        compactSizeBytes == null || other.compactSizeBytes == null
            ? null
            : (Double) mix(compactSizeBytes, other.compactSizeBytes, share));
  }

  private static double mix(double own, double other, double share) {
    return own + share * (other - own);
  }
}
