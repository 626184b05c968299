package dev.tenure.it.portable;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Three known fates at a fixed pace: receipts die at once, carts live for half a second, and
 * watchers, which hold arrays, are never let go. It asks for a collection halfway and at the end.
 */
public final class Shop {
  public static final int WATCHER_BYTES = 512;
  public static final int WATCHERS_PER_TICK = 5;
  private static final int TICK_MILLIS = 10;
  private static final int CART_TICKS = 50;

  private static final List<Watcher> watchers = new ArrayList<>();
  static volatile @Nullable Object sink;

  static final class Watcher {
    final byte[] buffer;

    Watcher(byte[] buffer) {
      this.buffer = buffer;
    }
  }

  private Shop() {}

  static void printReceipt() {
    sink = new byte[2000];
  }

  static Object openCart() {
    return new long[48];
  }

  static void watch() {
    watchers.add(new Watcher(new byte[WATCHER_BYTES]));
  }

  /**
   * Takes how many ticks to run, how many receipts and carts to make in each, and perhaps how many
   * milliseconds to rest at the end.
   */
  public static void main(String[] args) throws InterruptedException {
    int ticks = Integer.parseInt(args[0]);
    int receipts = Integer.parseInt(args[1]);
    int cartsPerTick = Integer.parseInt(args[2]);
    Object[] carts = new Object[CART_TICKS * cartsPerTick];
    for (int tick = 1; tick <= ticks; tick++) {
      for (int i = 0; i < receipts; i++) {
        printReceipt();
      }
      for (int i = 0; i < cartsPerTick; i++) {
        carts[tick % CART_TICKS * cartsPerTick + i] = openCart();
      }
      for (int i = 0; i < WATCHERS_PER_TICK; i++) {
        watch();
      }
      Thread.sleep(TICK_MILLIS);
      if (tick % (ticks / 2) == 0) {
        System.gc();
      }
    }
    Thread.sleep(args.length > 3 ? Long.parseLong(args[3]) : 200);
    sink = carts;
  }
}
