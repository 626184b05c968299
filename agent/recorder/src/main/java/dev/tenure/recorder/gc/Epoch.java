package dev.tenure.recorder.gc;

/**
 * A moment, as the VM's counts of young and of full collections packed in a long. Notifications
 * come late, but these counts rise inside the pause, so they say exactly what an object has been
 * through.
 */
public final class Epoch {
  private Epoch() {}

  public static long of(long young, long full) {
    return young << 32 | full;
  }

  public static long young(long epoch) {
    return epoch >>> 32;
  }

  public static long full(long epoch) {
    return epoch & 0xFFFFFFFFL;
  }
}
