package dev.tenure.format;

import java.util.Arrays;

/** Amounts by whole-number key, in key order. Few keys are in use, so it stores only those. */
public final class Distribution {
  private long[] keys = new long[2];
  private long[] amounts = new long[2];
  private int size;

  /** Rounds to a few leading bits, so that close values share a key. */
  public static long round(long value, int leadingBits) {
    int dropped = Long.SIZE - Long.numberOfLeadingZeros(value) - leadingBits;
    return dropped <= 0 ? value : (value + (1L << (dropped - 1))) >> dropped << dropped;
  }

  public void add(long key, long amount) {
    int index = Arrays.binarySearch(keys, 0, size, key);
    if (index < 0) {
      index = -index - 1;
      insert(index, key);
    }
    amounts[index] += amount;
  }

  private void insert(int index, long key) {
    if (size == keys.length) {
      // The keys last, so that running out of heap between the two does no harm.
      amounts = Arrays.copyOf(amounts, 2 * size);
      keys = Arrays.copyOf(keys, 2 * size);
    }
    System.arraycopy(keys, index, keys, index + 1, size - index);
    System.arraycopy(amounts, index, amounts, index + 1, size - index);
    keys[index] = key;
    amounts[index] = 0;
    size++;
  }

  public void add(Distribution other) {
    for (int i = 0; i < other.size; i++) {
      add(other.keys[i], other.amounts[i]);
    }
  }

  public int size() {
    return size;
  }

  public long keyAt(int index) {
    return keys[index];
  }

  public long amountAt(int index) {
    return amounts[index];
  }

  public long amountOf(long key) {
    int index = Arrays.binarySearch(keys, 0, size, key);
    return index < 0 ? 0 : amounts[index];
  }
}
