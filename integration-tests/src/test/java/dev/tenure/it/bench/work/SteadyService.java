package dev.tenure.it.bench.work;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * Serves the same requests at the same pace in every run: churn on a few hundred stacks, one site
 * hot enough to retire, and a cache whose entries die in old. After each round it says what is
 * alive.
 */
public final class SteadyService {
  private static final int TICKS_PER_SECOND = 100;
  private static final int REQUESTS_PER_TICK = 100;
  private static final int POINTS_PER_REQUEST = 400;
  private static final int PATH_BITS = 7;

  private static final Object[] cache = new Object[25_000];
  private static final SplittableRandom random = new SplittableRandom(1);
  private static int cached;
  static Object sink;

  private record Point(int x, int y) {}

  private SteadyService() {}

  /** Takes the number of rounds, and the seconds in each. */
  public static void main(String[] args) throws IOException {
    long due = System.nanoTime();
    for (int round = 0; round < Integer.parseInt(args[0]); round++) {
      for (int tick = 0; tick < Integer.parseInt(args[1]) * TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < REQUESTS_PER_TICK; i++) {
          route(random.nextInt(), PATH_BITS);
        }
        due += 1_000_000_000 / TICKS_PER_SECOND;
        LockSupport.parkNanos(due - System.nanoTime());
      }
      System.gc();
      System.out.println("alive " + usedAfterCollection());
    }
    // Stays to be measured.
    System.in.read();
  }

  private static long usedAfterCollection() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getCollectionUsage() != null)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }

  private static void route(int path, int depth) {
    if (depth == 0) {
      serve();
    } else if ((path & 1) == 0) {
      route(path >> 1, depth - 1);
    } else {
      route(path >>> 1, depth - 1);
    }
  }

  private static void serve() {
    Map<String, Object> request = new HashMap<>();
    request.put("body", new byte[1000 + random.nextInt(2000)]);
    request.put("user", "user-" + random.nextInt(1000));
    for (int i = 0; i < POINTS_PER_REQUEST; i++) {
      sink = new Point(i, cached);
    }
    sink = request;
    if (random.nextInt(5) == 0) {
      cache[cached++ % cache.length] = new Object[] {request.get("user"), new byte[500]};
    }
  }
}
