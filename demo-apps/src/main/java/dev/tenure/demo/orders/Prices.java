package dev.tenure.demo.orders;

import java.util.HashMap;
import java.util.Map;

/** Start-up only: a catalogue that is loaded once and kept for good. */
final class Prices {
  private static final int PRODUCTS = 50_000;

  private final Map<Integer, long[]> centsByProduct = new HashMap<>();

  private Prices() {}

  static Prices load() {
    Prices prices = new Prices();
    for (int product = 0; product < PRODUCTS; product++) {
      long[] centsByRegion = new long[16];
      centsByRegion[0] = 100L + product;
      prices.centsByProduct.put(product, centsByRegion);
    }
    return prices;
  }

  long of(int order) {
    long[] centsByRegion = centsByProduct.get(order % PRODUCTS);
    return centsByRegion == null ? 0 : centsByRegion[0];
  }
}
