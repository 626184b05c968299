package dev.tenure.it.workload;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The program of docs/fixing.md. Its old generation grows for two reasons: a leak, and rows that do
 * not fit in a small survivor space. It runs for 14 s, and then until its input ends.
 */
public final class Shop {
  /** With the leak mended. */
  public static final class Fixed {
    private Fixed() {}

    public static void main(String[] args) throws InterruptedException {
      unsubscribes = true;
      Shop.main(args);
    }
  }

  static final class Events {
    static final Map<Integer, List<Visit>> LISTENERS = new HashMap<>();
  }

  static final class Visit {
    final byte[] basket = new byte[2000];

    static void serve(int number) {
      List<Visit> listeners =
          Events.LISTENERS.computeIfAbsent(number % 8, topic -> new ArrayList<>());
      listeners.add(new Visit());
      if (unsubscribes) {
        listeners.clear();
      }
    }
  }

  static final class Search {
    static final byte[][] ROWS = new byte[3000][];

    static void read(int number) {
      for (int i = 0; i < 300; i++) {
        ROWS[(300 * number + i) % ROWS.length] = new byte[1000];
      }
    }
  }

  static boolean unsubscribes;

  private Shop() {}

  public static void main(String[] args) throws InterruptedException {
    Thread input = new Thread(Shop::awaitEndOfInput);
    input.start();
    System.out.println("ready");
    for (int second = 0; second < 14 || input.isAlive(); second++) {
      Ticks.bare(1, Shop::tick);
    }
    System.gc();
  }

  private static void tick(int number) {
    Visit.serve(number);
    Search.read(number);
  }

  private static void awaitEndOfInput() {
    try {
      System.in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
