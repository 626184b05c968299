package dev.tenure.recorder.sampling;

import java.util.Arrays;

/**
 * Each site's sampling level, with a fuse that acts faster than the governor can: a site that
 * spends its credit of samples has its probability halved on the spot. Threads race on both arrays,
 * which only moves the moment of a change.
 */
public final class Levels {
  /** A new site has one object in 16 sampled, and every array of 120 elements or more. */
  private static final int FIRST_LEVEL = TenureProbe.CERTAIN - 4;

  /** Below this weight, one sample more or less changes no figure that matters. */
  private static final double LIGHT_BYTES = 64 << 10;

  private static final int LEVEL_BITS = 5;
  private static final int MAX_STIRRING = 7;
  private static final int LIGHT_CREDIT = 2;
  private static final int HEAVY_CREDIT = 48;

  /** Sites that share a credit lose some precision. Few programs have this many for their heap. */
  private static final int CREDITS = Math.min(1 << 16, TenureProbe.SITES / 2);

  private final short[] credits = new short[CREDITS];
  private final boolean exact;

  public Levels(boolean exact) {
    this.exact = exact;
    TenureProbe.setAllLevels(exact ? TenureProbe.CERTAIN : FIRST_LEVEL);
    Arrays.fill(credits, (short) LIGHT_CREDIT);
  }

  static double weight(int units, int level) {
    return Math.max(1, (double) (1 << (TenureProbe.CERTAIN - level)) / units);
  }

  /**
   * A probe shifts by its level, and so sees only the low bits. The others say by how many factors
   * of four the {@link Stirrer} has raised it, and reach the sink in the same read.
   */
  static int withoutStirring(int stirredLevel) {
    return ofHits(stirredLevel) - 2 * (stirredLevel >>> LEVEL_BITS & MAX_STIRRING);
  }

  static int ofHits(int stirredLevel) {
    return stirredLevel & ((1 << LEVEL_BITS) - 1);
  }

  void spend(int site, int level, double weightBytes) {
    if (!exact && --credits[site % CREDITS] <= 0 && level > 0) {
      TenureProbe.setLevel(site, level - 1);
      credits[site % CREDITS] = (short) (weightBytes < LIGHT_BYTES ? LIGHT_CREDIT : HEAVY_CREDIT);
    }
  }

  /**
   * Sets the level nearest to a probability for each unit, and the samples expected at it. The
   * probe is to hit about {@code hitsPerSample} times as often.
   */
  void set(int site, double probability, double expectedSamples, double hitsPerSample) {
    int wanted = TenureProbe.CERTAIN + Math.getExponent(probability * Math.sqrt(2));
    int level = Math.max(0, Math.min(TenureProbe.CERTAIN, wanted));
    int doublings = Math.min(TenureProbe.CERTAIN - level, Math.getExponent(2 * hitsPerSample));
    int stirring = Math.max(0, Math.min(MAX_STIRRING, doublings / 2));
    TenureProbe.setLevel(site, stirring << LEVEL_BITS | (level + 2 * stirring));
    credits[site % CREDITS] =
        (short) Math.min(Short.MAX_VALUE, 3 * expectedSamples + 2 * LIGHT_CREDIT);
  }
}
