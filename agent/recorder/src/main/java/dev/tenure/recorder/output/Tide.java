package dev.tenure.recorder.output;

import dev.tenure.recorder.hotspot.Flags;

/**
 * Tells when the heap has come much nearer to full. What is known had better be written then: a
 * full heap under Parallel may have no room for any object, even once the reserve is freed.
 */
public final class Tide {
  /** The smallest heaps would be collected differently for the garbage that writing makes. */
  private long markBytes = Flags.isTinyHeap() ? 0 : Runtime.getRuntime().maxMemory() / 2;

  /** Ask just after a collection. It is true only a few times in a JVM's life. */
  public boolean hasRisen() {
    long freeBytes = Shortage.freeBytes();
    if (freeBytes >= markBytes || markBytes < Runtime.getRuntime().maxMemory() / 8) {
      return false;
    }
    markBytes = freeBytes * 2 / 3;
    return true;
  }
}
