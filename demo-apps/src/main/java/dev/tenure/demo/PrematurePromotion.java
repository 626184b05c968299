package dev.tenure.demo;

/**
 * Reads 50 MB of rows a second, and keeps each for only a tenth of a second.
 *
 * <p>Watch the age at promotion: the 5 MB in flight do not fit in 1 MB of survivor space, so rows
 * that would be dead by the next collection go to old at their first.
 */
public final class PrematurePromotion {
  private static final int PER_TICK = 500;
  private static final int ROW_BYTES = 1024;
  private static final byte[][] BATCH = new byte[Pace.TICKS_PER_SECOND / 10 * PER_TICK][];

  private PrematurePromotion() {}

  public static void main(String[] args) throws InterruptedException {
    Pace.forSeconds(6, PrematurePromotion::readRows);
    Pace.examineOld();
  }

  private static void readRows(int tick) {
    for (int i = 0; i < PER_TICK; i++) {
      BATCH[(tick * PER_TICK + i) % BATCH.length] = new byte[ROW_BYTES];
    }
  }
}
