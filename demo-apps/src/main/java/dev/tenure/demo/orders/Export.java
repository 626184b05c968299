package dev.tenure.demo.orders;

/** Large: a new 4 MB buffer every two seconds. */
final class Export {
  private static final byte[] NOTHING = {};

  static volatile byte[] sending = NOTHING;

  private Export() {}

  static void run() {
    sending = new byte[4 << 20];
    sending = NOTHING;
  }
}
