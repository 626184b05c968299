package dev.tenure.it.workload;

import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/** Paces a workload at 100 ticks a second, with 50 MB a second of garbage beside it. */
final class Ticks {
  static byte[] garbage;

  private Ticks() {}

  static void forSeconds(int seconds, IntConsumer work) throws InterruptedException {
    bare(seconds, work.andThen(tick -> litter()));
  }

  /** With no garbage but the work's own. */
  static void bare(int seconds, IntConsumer work) throws InterruptedException {
    long start = System.nanoTime();
    for (int tick = 0; tick < 100 * seconds; tick++) {
      TimeUnit.NANOSECONDS.sleep(start + tick * 10_000_000L - System.nanoTime());
      work.accept(tick);
    }
  }

  private static void litter() {
    for (int i = 0; i < 500; i++) {
      garbage = new byte[1024];
    }
  }
}
