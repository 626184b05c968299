package dev.tenure.it.portable;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/**
 * A loop whose objects the JIT removes. It says when it has stopped allocating, and from then on
 * keeps a few of them, until it is killed.
 */
public final class HotLoop {
  private static final int ROUND = 2_000_000;
  private static final List<Vector> kept = new ArrayList<>();

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final long[] THREAD = {Thread.currentThread().getId()};
  static volatile double sink;

  static final class Vector {
    final double x;
    final double y;

    Vector(double x, double y) {
      this.x = x;
      this.y = y;
    }

    Vector plus(Vector other) {
      return new Vector(x + other.x, y + other.y);
    }
  }

  private HotLoop() {}

  static double step(int i, int keepEvery) {
    Vector sum = new Vector(i, 1).plus(new Vector(2, i));
    if (keepEvery > 0 && i % keepEvery == 0) {
      kept.add(sum);
    }
    return sum.x * sum.y;
  }

  static void round(int keepEvery) {
    double total = 0;
    for (int i = 0; i < ROUND; i++) {
      total += step(i, keepEvery);
    }
    sink = total;
  }

  private static long allocated() {
    return THREADS.getThreadAllocatedBytes(THREAD)[0];
  }

  /** Takes how many milliseconds to wait first. */
  public static void main(String[] args) throws InterruptedException {
    Thread.sleep(Long.parseLong(args[0]));
    long start = System.nanoTime();
    for (int quietRounds = 0; quietRounds < 200; ) {
      long before = allocated();
      round(0);
      // Asking allocates, and may be sampled. One object for each step would be 64 MB.
      quietRounds = allocated() - before < 20_000 ? quietRounds + 1 : 0;
      if (System.nanoTime() - start > 10_000_000_000L) {
        System.out.println("loop still allocates");
        return;
      }
    }
    System.out.println(
        "loop allocates nothing after ms " + (System.nanoTime() - start) / 1_000_000);
    while (kept.size() < 4_000_000) {
      round(1000);
    }
  }
}
