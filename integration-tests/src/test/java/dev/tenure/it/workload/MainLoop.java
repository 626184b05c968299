package dev.tenure.it.workload;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A hot loop in {@code main} that never returns. It answers each line of stdin with its speed in
 * the next tenth of a second. With {@code alone}, all its work is in {@code main}. With {@code
 * seasoned}, it first uses other maps, as any real program has.
 */
public final class MainLoop {
  private static volatile long rounds;

  static volatile Object sink;

  record Order(int id, long total, String label) {}

  static final class Book {
    private final Map<Integer, Order> orders = new HashMap<>();

    Order place(int id, long total) {
      Order order = new Order(id, total, Long.toHexString(total));
      orders.put(id & 1023, order);
      return order;
    }
  }

  private MainLoop() {}

  public static void main(String[] args) {
    boolean alone = List.of(args).contains("alone");
    if (List.of(args).contains("seasoned")) {
      useOtherMaps();
    }
    new Thread(MainLoop::answer).start();
    Book book = new Book();
    long total = 1;
    long done = 0;
    for (int id = 0; ; id++) {
      long[] lines = new long[4 + (id & 7)];
      for (int i = 0; i < lines.length; i++) {
        total = total * 6364136223846793005L + 1;
        lines[i] = total;
      }
      if (!alone) {
        total += book.place(id, total).label().length();
      }
      if ((id & 1023) == 0) {
        sink = lines;
        rounds = ++done;
      }
    }
  }

  /** The JIT keeps one profile of HashMap's methods for all their callers. */
  private static void useOtherMaps() {
    for (int round = 0; round < 100; round++) {
      Map<Object, Integer> map = new HashMap<>();
      for (int i = 0; i < 1000; i++) {
        for (Object key : List.of("key " + i % 700, (long) i, List.of(i % 700))) {
          map.put(key, i);
        }
      }
      sink = map;
    }
  }

  private static void answer() {
    System.out.println("ready");
    try (BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))) {
      while (in.readLine() != null) {
        long start = System.nanoTime();
        long first = rounds;
        Thread.sleep(100);
        System.out.println(
            "speed " + (rounds - first) * 1_000_000_000 / (System.nanoTime() - start));
      }
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
    System.exit(0);
  }
}
