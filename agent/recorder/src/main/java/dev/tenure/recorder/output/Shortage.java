package dev.tenure.recorder.output;

import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.util.concurrent.locks.LockSupport;

/** Sits out a full heap, which the application may well recover from. */
public final class Shortage {
  /** Each attempt that fails costs the application a full collection or more. */
  private static final long REST_NANOS = 500_000_000;

  private static final long LOOK_NANOS = 10_000_000;
  private static final long RELIEF_BYTES = 1 << 20;
  private static final long RECENT_NANOS = 2 * REST_NANOS;
  private static final int TRIAL_BYTES = 32 << 10;

  /** The VM clears it before it throws an OutOfMemoryError at any thread. */
  private static SoftReference<byte[]> canary = new SoftReference<>(new byte[0]);

  private static volatile long ranOutNanos = System.nanoTime() - RECENT_NANOS;

  static {
    // Resolving a name runs the class loader's code, which takes heap.
    Object[] unused = {
      OutOfMemoryError.class,
      UncheckedIOException.class,
      Runtime.class,
      System.class,
      Thread.class,
      LockSupport.class
    };
  }

  private Shortage() {}

  /**
   * Throws an OutOfMemoryError now, if the heap has run out and has no room yet. Met in the middle
   * of loading a class, the error would be printed by the JDK, or spoil the class for good.
   */
  public static void check() {
    if (canary.get() == null) {
      canary = new SoftReference<>(new byte[TRIAL_BYTES]);
    }
  }

  /**
   * Whether the heap has just run out and is still nearly full. The garbage of each sample would
   * then cost a full collection, and turn a prompt error into minutes of crawling. Any thread may
   * ask.
   */
  public static boolean isAcute() {
    return System.nanoTime() - ranOutNanos < RECENT_NANOS
        && freeBytes() < Runtime.getRuntime().maxMemory() / 8;
  }

  /** Whether a failure is for lack of heap. While it links, the JDK turns those into others. */
  public static boolean explains(Throwable failure) {
    return failure instanceof OutOfMemoryError
        || (canary.get() == null && !(failure instanceof UncheckedIOException));
  }

  /** Waits until another attempt is worth making, and allocates nothing. */
  public static void sitOut() {
    ranOutNanos = System.nanoTime();
    long wantedBytes = freeBytes() + RELIEF_BYTES;
    long start = System.nanoTime();
    while (freeBytes() < wantedBytes && System.nanoTime() - start < REST_NANOS) {
      Thread.interrupted();
      LockSupport.parkNanos(LOOK_NANOS);
    }
  }

  static long freeBytes() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
  }
}
