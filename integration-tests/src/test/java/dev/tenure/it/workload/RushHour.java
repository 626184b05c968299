package dev.tenure.it.workload;

import java.io.IOException;
import java.util.SplittableRandom;

/** Does the same work throughout, slowly until a line comes on stdin and then as fast as it can. */
public final class RushHour {
  private static final long RUSH_NANOS = 3_000_000_000L;
  private static final SplittableRandom random = new SplittableRandom(1);

  static volatile Object sink;

  private RushHour() {}

  static void serve() {
    for (int i = 0; i < 50_000; i++) {
      sink = new byte[random.nextInt(32)];
      sink = new int[random.nextInt(8)];
      sink = new long[random.nextInt(4)];
    }
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    while (System.in.available() == 0) {
      serve();
      Thread.sleep(20);
    }
    for (long start = System.nanoTime(); System.nanoTime() - start < RUSH_NANOS; ) {
      serve();
    }
  }
}
