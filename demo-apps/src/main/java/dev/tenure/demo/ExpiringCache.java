package dev.tenure.demo;

/**
 * Caches 10 MB of thumbnails a second, each for two seconds, beside nine times as much garbage.
 *
 * <p>Watch old: the thumbnails outlast many young collections, so they are promoted, and die there.
 * The cache is bounded, so this is no leak, but only an old collection gets the space back.
 */
public final class ExpiringCache {
  private static final int PER_TICK = 50;
  private static final int THUMBNAIL_BYTES = 2048;
  private static final byte[][] THUMBNAILS = new byte[2 * Pace.TICKS_PER_SECOND * PER_TICK][];

  private ExpiringCache() {}

  public static void main(String[] args) throws InterruptedException {
    Pace.forSeconds(
        8,
        tick -> {
          for (int i = 0; i < PER_TICK; i++) {
            put(tick * PER_TICK + i);
          }
          Pages.render(900);
        });
    Pace.examineOld();
  }

  private static void put(int id) {
    THUMBNAILS[id % THUMBNAILS.length] = new byte[THUMBNAIL_BYTES];
  }
}
