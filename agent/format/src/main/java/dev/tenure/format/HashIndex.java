package dev.tenure.format;

/**
 * Numbers things from zero by their 64-bit hashes. It holds nothing else of them, since all that
 * the recorder keeps ends up in the application's old generation.
 */
public final class HashIndex {
  public static final int ABSENT = -1;

  // Open addressing. A stored hash is odd, and zero marks a free slot.
  private long[] hashes = new long[1024];
  private int[] ids = new int[1024];
  private int size;

  /** String.hashCode would not do: short names, as obfuscators make them, collide in it. */
  public static long hash(long seed, String text) {
    long hash = seed;
    for (int i = 0; i < text.length(); i++) {
      hash = hash * 0x100000001B3L + text.charAt(i);
    }
    return hash(hash, text.length());
  }

  public static long hash(long seed, long value) {
    long hash = (seed + 1) * 0xBF58476D1CE4E5B9L + value;
    hash = (hash ^ hash >>> 32) * 0x9E3779B97F4A7C15L;
    return hash ^ hash >>> 29;
  }

  public int size() {
    return size;
  }

  public int find(long hash) {
    int slot = slotOf(hash | 1);
    return hashes[slot] == 0 ? ABSENT : ids[slot];
  }

  /** Makes room for the next hash, so that adding it needs no heap, and tells its number. */
  public int nextId() {
    if (size >= hashes.length * 3 / 4) {
      long[] oldHashes = hashes;
      int[] oldIds = ids;
      long[] moreHashes = new long[2 * oldHashes.length];
      ids = new int[moreHashes.length];
      hashes = moreHashes;
      for (int i = 0; i < oldHashes.length; i++) {
        if (oldHashes[i] != 0) {
          put(oldHashes[i], oldIds[i]);
        }
      }
    }
    return size;
  }

  /** Gives the next number to a hash that is absent. */
  public int add(long hash) {
    put(hash | 1, nextId());
    return size++;
  }

  private void put(long hash, int id) {
    int slot = slotOf(hash);
    hashes[slot] = hash;
    ids[slot] = id;
  }

  private int slotOf(long hash) {
    int mask = hashes.length - 1;
    int slot = (int) (hash >>> 32) & mask;
    while (hashes[slot] != 0 && hashes[slot] != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
