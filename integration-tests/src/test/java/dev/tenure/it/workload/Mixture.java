package dev.tenure.it.workload;

import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * Eight sites of different sizes, rates and lifetimes, at about 200 MB/s. Some objects die at once,
 * some sit in a queue until they are old, and some are kept to the end.
 */
public final class Mixture {
  private static final int KINDS = 8;
  private static final int[] SHARES = {0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 4, 5, 6, 7};
  private static final int[] MAX_LENGTHS = {1, 1, 800, 200, 100, 60, 100, 20};
  private static final int[] ELEMENT_BYTES = {0, 0, 1, 2, 4, 8, 2, 8};

  /** One in this many goes into the queue. */
  private static final int[] QUEUED = {0, 0, 3, 0, 8, 1, 0, 0};

  /** One in this many is kept to the end. */
  private static final int[] KEPT = {0, 40, 0, 0, 0, 0, 10, 50};

  private static final Object[] queue = new Object[60_000];
  private static final byte[] queuedKinds = new byte[queue.length];
  private static final long[] queuedBytes = new long[queue.length];
  private static final Object[] kept = new Object[200_000];

  static volatile Object sink;

  record Small(long a) {}

  record Wide(long a, long b, long c, long d, long e, long f) {}

  private Mixture() {}

  static Object make(int kind, int length) {
    return switch (kind) {
      case 0 -> new Small(length);
      case 1 -> new Wide(length, 0, 0, 0, 0, 0);
      case 2 -> new byte[length];
      case 3 -> new short[length];
      case 4 -> new int[length];
      case 5 -> new long[length];
      case 6 -> new char[length];
      default -> new double[length];
    };
  }

  public static void main(String[] args) {
    SplittableRandom random = new SplittableRandom(1);
    Class<?>[] types = new Class<?>[KINDS];
    long[] objects = new long[KINDS];
    long[] bytes = new long[KINDS];
    long[] liveBytes = new long[KINDS];
    // Puts what start-up left into old, so that all later promotion is the workload's.
    System.gc();
    for (int i = 0, queued = 0, keptCount = 0; i < Integer.parseInt(args[0]); i++) {
      int kind = SHARES[random.nextInt(SHARES.length)];
      int length = random.nextInt(MAX_LENGTHS[kind]);
      Object object = make(kind, length);
      long size = kind == 0 ? 24 : kind == 1 ? 64 : Ledger.arrayBytes(length, ELEMENT_BYTES[kind]);
      types[kind] = object.getClass();
      objects[kind]++;
      bytes[kind] += size;
      sink = object;
      if (QUEUED[kind] > 0 && random.nextInt(QUEUED[kind]) == 0) {
        int slot = queued++ % queue.length;
        liveBytes[queuedKinds[slot]] -= queuedBytes[slot];
        queue[slot] = object;
        queuedKinds[slot] = (byte) kind;
        queuedBytes[slot] = size;
        liveBytes[kind] += size;
      } else if (KEPT[kind] > 0 && random.nextInt(KEPT[kind]) == 0) {
        kept[keptCount++] = object;
        liveBytes[kind] += size;
      }
      if (i % 2000 == 0) {
        LockSupport.parkNanos(1_000_000);
      }
    }
    sink = null;
    System.gc();
    for (int kind = 0; kind < KINDS; kind++) {
      Ledger.print(types[kind], "allocatedObjects", objects[kind]);
      Ledger.print(types[kind], "allocatedBytes", bytes[kind]);
      Ledger.print(types[kind], "liveBytes", liveBytes[kind]);
    }
  }
}
