package dev.tenure.it.reports;

/** Many-run checks run once in an ordinary build. */
final class Repeats {
  /** How often a test of a statistical claim runs: {@code -Dtenure.repeats=20}. */
  static final int COUNT = Integer.getInteger("tenure.repeats", 1);

  private Repeats() {}
}
