package dev.tenure.analysis.tune;

import org.jspecify.annotations.Nullable;

/**
 * What young collections would do under a sizing.
 *
 * @param flows null if the recording cannot support a prediction, for the reason given
 */
public record Prediction(Sizing sizing, @Nullable Flows flows, String unknownBecause) {
  /** Which way a cost moves. */
  public enum Change {
    LESS,
    SAME,
    MORE;

    /** The costs are rough, so a change of under a tenth is none. */
    static final double NOTICEABLE = 1.1;

    static Change of(double before, double after) {
      if (after > NOTICEABLE * before) {
        return MORE;
      }
      return before > NOTICEABLE * after ? LESS : SAME;
    }

    public static Change ofPause(Flows before, Flows after) {
      return of(before.pause(), after.pause());
    }

    /** Less work for the collector is more throughput for the program. */
    public static Change ofWork(Flows before, Flows after) {
      return of(before.work(), after.work());
    }
  }
}
