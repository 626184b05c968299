package dev.tenure.recorder.sampling;

import dev.tenure.recorder.hotspot.Backtraces;

/**
 * What decoding gave for the stacks seen lately, by the hash of their raw form. Decoding is most of
 * what a sample costs, and a warm program repeats its stacks. Each hash has one slot, and the
 * latest takes it.
 */
final class RecentStacks {
  /** A slot for each 128 KB of heap, within bounds. */
  private static final int SLOTS =
      (int) Math.max(128, Math.min(4096, Runtime.getRuntime().maxMemory() >> 17));

  // Plain numbers, since objects that were replaced now and then would be garbage in old.
  private final long[] hashes = new long[SLOTS];
  private final long[] siteKeys = new long[SLOTS];
  private final int[] stackIds = new int[SLOTS];
  private final int[] depths = new int[SLOTS];

  boolean has(long hash) {
    return hash != Backtraces.UNKNOWN && hashes[slotOf(hash)] == hash;
  }

  /** Until the next call, the three can be read by that hash, even if it is the unknown one. */
  void put(long hash, long siteKey, int stackId, int depth) {
    int slot = slotOf(hash);
    hashes[slot] = hash;
    siteKeys[slot] = siteKey;
    stackIds[slot] = stackId;
    depths[slot] = depth;
  }

  long siteKey(long hash) {
    return siteKeys[slotOf(hash)];
  }

  int stackId(long hash) {
    return stackIds[slotOf(hash)];
  }

  int depth(long hash) {
    return depths[slotOf(hash)];
  }

  private static int slotOf(long hash) {
    return (int) ((hash >>> 1) % SLOTS);
  }
}
