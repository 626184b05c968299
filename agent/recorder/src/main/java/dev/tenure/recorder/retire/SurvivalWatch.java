package dev.tenure.recorder.retire;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Looks for survival that no sample explains: over seconds for a flood, and for ever for a drip.
 */
final class SurvivalWatch {
  private static final int RECENT_READINGS = 16;

  /** The most that reading a burst's file is taken to leave with the collector. */
  private static final double BURST_BYTES = 4 << 20;

  private final Deque<Survival> recent = new ArrayDeque<>();
  private @Nullable Survival first;
  private boolean unexplained;

  /** The last reading of a burst, which counts what the burst was working on. */
  private @Nullable Survival inBurst;

  private double pardonedBytes;

  /** Takes a reading at each step, whether or not a collection has changed it. */
  void add(Survival reading) {
    if (inBurst != null) {
      if (reading.isSameAs(inBurst)) {
        return;
      } else if (!recent.isEmpty()) {
        double rise =
            reading.less(pardonedBytes).unexplainedBytes() - recent.getLast().unexplainedBytes();
        pardonedBytes += Math.max(0, Math.min(BURST_BYTES, rise));
      }
      inBurst = null;
    }
    Survival now = reading.less(pardonedBytes);
    if (first == null) {
      first = now;
    }
    recent.add(now);
    if (recent.size() > RECENT_READINGS) {
      recent.remove();
    }
    unexplained = now.isUnexplainedSince(first) || now.isUnexplainedSince(recent.element());
  }

  void afterBurst(@Nullable Survival reading) {
    inBurst = reading;
  }

  boolean isUnexplained() {
    return unexplained;
  }

  void restart() {
    first = null;
    recent.clear();
    unexplained = false;
  }
}
