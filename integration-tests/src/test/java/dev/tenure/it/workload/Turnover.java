package dev.tenure.it.workload;

import java.util.SplittableRandom;

/** Replaces old objects at random, among arrays that are humongous on G1 and die at once. */
public final class Turnover {
  private static final Object[] kept = new Object[30_000];

  static volatile Object sink;

  private Turnover() {}

  public static void main(String[] args) throws InterruptedException {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 400_000; i++) {
      kept[random.nextInt(kept.length)] = new byte[1000];
      if (i % 4000 == 0) {
        sink = new byte[1 << 20];
        sink = null;
        Thread.sleep(10);
      }
    }
  }
}
