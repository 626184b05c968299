package dev.tenure.it.bench.work;

/** Prints the time at which {@code main} began, and nothing else. */
public final class Trivial {
  private Trivial() {}

  public static void main(String[] args) {
    System.out.println(System.currentTimeMillis());
  }
}
