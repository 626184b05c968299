package dev.tenure.it.portable;

import org.jspecify.annotations.Nullable;

/**
 * Three hot sites in strict rotation, whose objects escape and die at once. The same one then tends
 * to end every TLAB, which is where JFR takes its samples.
 */
public final class RegularLoop {
  static volatile @Nullable Object sink;

  private RegularLoop() {}

  static void round() {
    for (int i = 0; i < 10_000; i++) {
      sink = new byte[8];
      sink = new int[8];
      sink = new long[10];
    }
  }

  public static void main(String[] args) {
    long count = 0;
    for (long end = System.nanoTime() + Long.parseLong(args[0]) * 1_000_000;
        System.nanoTime() < end; ) {
      round();
      count += 10_000;
    }
    System.out.println("truth byte[] allocatedBytes " + 24 * count);
    System.out.println("truth int[] allocatedBytes " + 48 * count);
    System.out.println("truth long[] allocatedBytes " + 96 * count);
  }
}
