package dev.tenure.demo;

import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/** Runs a demo at a steady rate, so that its figures are known and the CPU is mostly idle. */
public final class Pace {
  public static final int TICKS_PER_SECOND = 100;

  private Pace() {}

  /** Calls {@code tick} with 0, 1, 2 and so on. A late tick is made up for, never left out. */
  public static void forSeconds(int seconds, IntConsumer tick) throws InterruptedException {
    long start = System.nanoTime();
    for (int n = 0; n < seconds * TICKS_PER_SECOND; n++) {
      long due = start + TimeUnit.SECONDS.toNanos(n) / TICKS_PER_SECOND;
      TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
      tick.accept(n);
    }
  }

  /** Until a collection has examined old, nobody can say what in it is dead. */
  public static void examineOld() {
    System.gc();
  }
}
