package dev.tenure.it.harness;

import java.util.SortedMap;

/**
 * One pause in a GC log. The sizes are zero, and the table empty, unless it is young or mixed.
 *
 * @param oldGrowthBytes what the old generation gained, waste included: to the kilobyte on Serial
 *     and Parallel, to the byte on G1. In a mixed pause, it includes copies from old to old.
 * @param oldWasteBytes the part of that growth that G1 left empty in its PLABs and regions
 * @param bytesByAge survivor space after the pause; empty on Parallel, which logs no age table
 */
public record Pause(
    Kind kind,
    double millis,
    long oldGrowthBytes,
    long oldWasteBytes,
    SortedMap<Integer, Long> bytesByAge) {

  /** {@code CONCURRENT_CYCLE} is any pause within a concurrent marking or cycle. */
  public enum Kind {
    YOUNG,
    MIXED,
    FULL,
    CONCURRENT_CYCLE
  }

  public long promotedBytes() {
    return oldGrowthBytes - oldWasteBytes;
  }
}
