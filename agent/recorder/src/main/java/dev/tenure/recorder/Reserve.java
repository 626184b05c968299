package dev.tenure.recorder;

import dev.tenure.recorder.hotspot.Flags;
import org.jspecify.annotations.Nullable;

/**
 * Memory that is set aside to finish the recording with, should the JVM end for lack of it. It
 * comes free no sooner than the end, or the application would use it up.
 */
final class Reserve {
  /** The smallest heaps cannot spare the whole of it without being collected differently. */
  private static final int WORK_BYTES = (Flags.isTinyHeap() ? 128 : 320) << 10;

  @SuppressWarnings("UnusedVariable") // Only its size matters.
  private volatile Object @Nullable [] held;

  /** G1 needs a whole free region besides, and gives one to an array of half its size. */
  Reserve(long regionBytes, Object metaspace) {
    long bytes =
        Math.min(regionBytes / 2, Math.max(1 << 19, Runtime.getRuntime().maxMemory() >> 9));
    held = new Object[] {new byte[WORK_BYTES], new byte[(int) bytes], metaspace};
  }

  /** After main the JVM shuts down on a new Thread, and runs no hook if it cannot make one. */
  void releaseIfThisThreadRunsOut() {
    Thread main = Thread.currentThread();
    Thread.UncaughtExceptionHandler usual = main.getUncaughtExceptionHandler();
    // Resolved now, which takes heap.
    Class<?> fatal = OutOfMemoryError.class;
    Thread.UncaughtExceptionHandler first =
        (thread, failure) -> {
          if (fatal.isInstance(failure)) {
            release();
          }
          usual.uncaughtException(thread, failure);
        };
    main.setUncaughtExceptionHandler(first);
  }

  void release() {
    held = null;
  }
}
