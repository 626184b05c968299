package dev.tenure.recorder.retire;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Looks for survival that no sample explains: over seconds for a flood, and for ever for a drip.
 */
final class SurvivalWatch {
  private static final int RECENT_READINGS = 16;

  private final Deque<Survival> recent = new ArrayDeque<>();
  private @Nullable Survival first;
  private boolean unexplained;

  /** Takes a reading at each step, whether or not a collection has changed it. */
  void add(Survival now) {
    if (first == null) {
      first = now;
    }
    recent.add(now);
    if (recent.size() > RECENT_READINGS) {
      recent.remove();
    }
    unexplained = now.isUnexplainedSince(first) || now.isUnexplainedSince(recent.element());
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
