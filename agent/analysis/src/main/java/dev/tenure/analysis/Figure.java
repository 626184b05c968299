package dev.tenure.analysis;

import org.jspecify.annotations.Nullable;

/**
 * An estimate and the half-width of its 95% interval, or the reason why there is none.
 *
 * @param value zero if the figure is unknown, so that sums and rankings pass over it
 */
public record Figure(double value, double margin, @Nullable String unknownBecause) {
  public static Figure of(double value, double margin) {
    return new Figure(value, margin, null);
  }

  public static Figure unknown(String reason) {
    return new Figure(0, 0, reason);
  }

  public boolean isKnown() {
    return unknownBecause == null;
  }

  /** Rounded up, so that a margin is zero only if the figure is exact. */
  public long wholeMargin() {
    return (long) Math.ceil(margin);
  }

  /** The sum of two figures that rest on different samples. */
  public Figure plus(Figure other) {
    return new Figure(
        value + other.value,
        Math.hypot(margin, other.margin),
        isKnown() ? other.unknownBecause : unknownBecause);
  }

  public Figure over(double divisor) {
    return new Figure(value / divisor, margin / divisor, unknownBecause);
  }
}
