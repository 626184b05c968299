package dev.tenure.demo.orders;

/** Dies young: nine tenths of all allocation, and next to none of the collector's work. */
final class Receipt {
  private static final int LINES = 80;

  /** A line that nothing could see would be removed by the JIT, and never allocated. */
  static char[] printed = {};

  private Receipt() {}

  static void render(long cents) {
    for (int i = 0; i < LINES; i++) {
      char[] line = new char[500];
      line[0] = Character.forDigit((int) (cents % 10), 10);
      printed = line;
    }
  }
}
