package dev.tenure.it.portable.ordeal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;

/** Overflows a stack of compiled frames, and has them deoptimised at the very brink of it. */
final class Overflows {
  private static final int STACK_BYTES = 256 << 10;

  /** How many of the deepest frames allocate on the way out. */
  private static final int BRINK = 150;

  private static final MethodHandle[] TARGETS = {
    MethodHandles.constant(int.class, 0), MethodHandles.constant(int.class, 1)
  };

  /** Compiled code that has read its target is discarded when that changes. */
  private static final MutableCallSite SWITCH = new MutableCallSite(TARGETS[0]);

  private static int round;
  private static boolean switched;

  private Overflows() {}

  static void run(int count) throws InterruptedException {
    SWITCH.setTarget(TARGETS[0]);
    Thread thread = new Thread(null, () -> overflow(count), "overflow", STACK_BYTES);
    thread.start();
    thread.join();
  }

  private static void overflow(int count) {
    for (round = 1; round <= count; round++) {
      for (int i = 0; i < 300; i++) {
        descend(100);
      }
      switched = false;
      descend(Integer.MAX_VALUE);
      // The thread must be sampled as before.
      Ordeals.work();
    }
  }

  /** Returns the number of frames below. */
  private static int descend(int left) {
    if (left == 0 || SWITCH.getTarget() == null) {
      return BRINK;
    }
    try {
      int below = descend(left - 1);
      if (below < BRINK) {
        Ordeals.sink = new int[below];
        if (!switched) {
          SWITCH.setTarget(TARGETS[round % 2]);
          switched = true;
        }
      }
      return below + 1;
    } catch (StackOverflowError e) {
      return 0;
    }
  }
}
