package dev.tenure.it.workload;

import java.util.ArrayList;
import java.util.List;

/**
 * A loop whose objects the JIT removes. It says when it has stopped allocating, and from then on
 * keeps a few of them, until it is killed.
 */
public final class HotLoop {
  private static final int ROUND = 2_000_000;
  private static final List<Vector> kept = new ArrayList<>();

  static volatile double sink;

  record Vector(double x, double y) {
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

  public static void main(String[] args) {
    long start = System.nanoTime();
    for (int quietRounds = 0; quietRounds < 200; ) {
      long before = Ledger.allocatedByThisThread();
      round(0);
      quietRounds = Ledger.allocatedByThisThread() == before ? quietRounds + 1 : 0;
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
