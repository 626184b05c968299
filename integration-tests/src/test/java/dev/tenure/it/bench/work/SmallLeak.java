package dev.tenure.it.bench.work;

import java.util.ArrayList;
import java.util.List;

/** For 20 s, leaks some objects of 24 bytes at an even pace, amid all the garbage it can make. */
public final class SmallLeak {
  public static final int SECONDS = 20;
  public static final int OBJECT_BYTES = 24;

  private static final List<Leaked> kept = new ArrayList<>();

  /** What a profiler has to show. */
  public record Leaked(long id) {}

  private SmallLeak() {}

  static void leak() {
    kept.add(new Leaked(kept.size()));
  }

  public static void main(String[] args) throws Exception {
    long objects = Long.parseLong(args[0]);
    Operation churn = new StreamGrouping();
    long start = System.nanoTime();
    for (double done = 0; done < 1; done = (System.nanoTime() - start) / (SECONDS * 1e9)) {
      churn.run();
      while (kept.size() < done * objects) {
        leak();
      }
    }
    System.gc();
  }
}
