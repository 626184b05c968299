package dev.tenure.recorder.bytecode;

import java.util.BitSet;

/** What writing a method has shown of how to probe it. Any change means writing it again. */
final class MethodPlan {
  /** How many of its sites get a probe, from the first on. */
  int maxProbes = Integer.MAX_VALUE;

  /** How many it got when it was last written. */
  int probes;

  /** Why {@link #maxProbes} was lowered. */
  String reason = "";

  /** The NEWs, by their order in the method, whose object has to be copied for its probe. */
  final BitSet copied = new BitSet(0);

  boolean changed;

  void limitTo(int count, String why) {
    if (Math.max(0, count) < maxProbes) {
      maxProbes = Math.max(0, count);
      reason = why;
      changed = true;
      // A copy needs its probe, so a method that is short of room gets none.
      copied.clear();
    }
  }

  void copy(int birth) {
    if (reason.isEmpty()) {
      copied.set(birth);
      changed = true;
    }
  }
}
