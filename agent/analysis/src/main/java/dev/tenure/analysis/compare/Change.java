package dev.tenure.analysis.compare;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Units;
import java.util.Locale;

/**
 * A rate in two recordings, in bytes a second.
 *
 * @param frame {@code pkg.Class.method}, or empty for the whole JVM
 */
public record Change(Flow flow, String frame, String type, Figure before, Figure after) {
  /** The rates that are compared. Pauses are not: they say more about the machine. */
  public enum Flow {
    PROMOTED("promoted", 64 * Units.KB),
    ALLOCATED("allocated", Units.MB);

    public final String word;

    /** A smaller change in bytes a second matters to no collector. */
    final double leastChange;

    Flow(String word, double leastChange) {
      this.word = word;
      this.leastChange = leastChange;
    }
  }

  /** Three standard errors, not two, since a comparison looks at many sites. */
  private static final double MARGINS = 1.5;

  public double difference() {
    return after.value() - before.value();
  }

  boolean exceeds(double tolerance) {
    double size = Math.abs(difference());
    return before.isKnown()
        && after.isKnown()
        && size > flow.leastChange
        && size > MARGINS * Math.hypot(before.margin(), after.margin())
        && size > tolerance * Math.min(before.value(), after.value());
  }

  /** As in "+104%". */
  public String relative() {
    if (before.value() == 0) {
      return "new";
    }
    double ratio = after.value() / before.value();
    return ratio >= 10
        ? "×" + Units.number(ratio)
        : String.format(Locale.ROOT, "%+d%%", Math.round(100 * (ratio - 1)));
  }

  /** As in "Carts.open byte[]". */
  public String subject() {
    int method = frame.lastIndexOf('.');
    return frame.isEmpty()
        ? "whole JVM"
        : Units.shortName(frame.substring(0, method))
            + frame.substring(method)
            + " "
            + Units.shortName(type);
  }
}
