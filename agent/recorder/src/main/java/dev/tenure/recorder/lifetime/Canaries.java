package dev.tenure.recorder.lifetime;

import dev.tenure.recorder.hotspot.Handles;

/**
 * Objects that are dead from birth. A concurrent cycle examines only what was born before it began,
 * and generational ZGC only what is old by then. No bean says which objects those are, but once a
 * canary is gone, every object born before it has been examined.
 */
public final class Canaries {
  private static final long GAP_MILLIS = 15;
  private static final int CAPACITY = 256;

  private final Handles handles;
  private final long[] handleAt = new long[CAPACITY];
  private final long[] bornAt = new long[CAPACITY];
  private int size;
  private long lastGoneMillis;

  public Canaries(Handles handles) {
    this.handles = handles;
  }

  /** Adds one if it is time. */
  public void hatch(long millis) {
    if (size > 0 && millis - bornAt[size - 1] < GAP_MILLIS) {
      return;
    } else if (size == CAPACITY) {
      // While no cycle runs, the older ones grow ever sparser.
      keepEach(2, 0);
    }
    bornAt[size] = millis;
    handleAt[size] = handles.create(new Object());
    size += handleAt[size] == Handles.NONE ? 0 : 1;
  }

  /** When the youngest that has been collected was born. */
  public long lastGoneMillis() {
    for (int i = size - 1; i >= 0; i--) {
      if (handles.isCleared(handleAt[i])) {
        lastGoneMillis = bornAt[i];
        keepEach(1, i + 1);
        break;
      }
    }
    return lastGoneMillis;
  }

  public void close() {
    keepEach(1, size);
  }

  private void keepEach(int step, int from) {
    int all = size;
    size = 0;
    for (int i = 0; i < all; i++) {
      if (i >= from && i % step == 0) {
        handleAt[size] = handleAt[i];
        bornAt[size++] = bornAt[i];
      } else {
        handles.free(handleAt[i]);
      }
    }
  }
}
