package dev.tenure.it.portable;

import org.jspecify.annotations.Nullable;

/** Allocates and keeps arrays, and itself loads no class between {@link First} and {@link Last}. */
public final class PlainChurn {
  private static final Object[] kept = new Object[3000];
  static volatile @Nullable Object sink;

  public static final class First {}

  public static final class Last {}

  private PlainChurn() {}

  public static void main(String[] args) throws InterruptedException {
    Thread.sleep(1);
    System.gc();
    sink = new First();
    for (int round = 0; round < kept.length; round++) {
      for (int i = 0; i < 300; i++) {
        sink = new byte[500];
      }
      kept[round] = new byte[3000];
      if (round % 4 == 0) {
        Thread.sleep(1);
      }
    }
    System.gc();
    sink = new Last();
  }
}
