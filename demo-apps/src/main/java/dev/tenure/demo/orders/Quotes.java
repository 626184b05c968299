package dev.tenure.demo.orders;

import java.util.HashMap;
import java.util.Map;

/** Level: a cache of shipping quotes that grows for seven seconds, until it has every postcode. */
final class Quotes {
  private static final int POSTCODES = 14_000;

  private final Map<Integer, byte[]> byPostcode = new HashMap<>();

  byte[] get(int order) {
    int postcode = order % POSTCODES;
    byte[] quote = byPostcode.get(postcode);
    if (quote == null) {
      quote = new byte[512];
      byPostcode.put(postcode, quote);
    }
    return quote;
  }
}
