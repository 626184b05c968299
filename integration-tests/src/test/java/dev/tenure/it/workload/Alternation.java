package dev.tenure.it.workload;

/** Many small arrays, then one large one of the same total, in a cycle that is a power of two. */
public final class Alternation {
  public static final int ROUNDS = 5000;
  public static final int ROUND_BYTES = 1 << 16;

  private static final int HEADER_BYTES = 16;
  private static final int SMALL_BYTES = 64;

  static volatile Object sink;

  private Alternation() {}

  static void small() {
    for (int i = 0; i < ROUND_BYTES / SMALL_BYTES; i++) {
      sink = new byte[SMALL_BYTES - HEADER_BYTES];
    }
  }

  static void large() {
    sink = new byte[ROUND_BYTES - HEADER_BYTES];
  }

  public static void main(String[] args) throws InterruptedException {
    for (int round = 0; round < ROUNDS; round++) {
      small();
      large();
      if (round % 10 == 0) {
        Thread.sleep(2);
      }
    }
  }
}
