package dev.tenure.it.workload;

/**
 * Three hot sites in strict rotation, whose objects escape and die at once. The same one then tends
 * to end every TLAB, which is where JFR takes its samples.
 */
public final class RegularLoop {
  static volatile Object sink;

  record Small(long a) {}

  record Medium(long a, long b, long c, long d) {}

  record Large(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j) {}

  private RegularLoop() {}

  static void round() {
    for (int i = 0; i < 10_000; i++) {
      sink = new Small(i);
      sink = new Medium(i, 0, 0, 0);
      sink = new Large(i, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
  }

  public static void main(String[] args) {
    long count = 0;
    for (long end = System.nanoTime() + Long.parseLong(args[0]) * 1_000_000;
        System.nanoTime() < end; ) {
      round();
      count += 10_000;
    }
    Ledger.print(Small.class, "allocatedBytes", 24 * count);
    Ledger.print(Medium.class, "allocatedBytes", 48 * count);
    Ledger.print(Large.class, "allocatedBytes", 96 * count);
  }
}
