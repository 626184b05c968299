package dev.tenure.demo;

/**
 * Takes a new 8 MB buffer twice a second, and drops it at once.
 *
 * <p>Watch where it is born: G1 puts whatever is half a region or more straight into old.
 */
public final class LargeArrays {
  private static final int BUFFER_BYTES = 8 << 20;

  static volatile byte[] buffer = {};

  private LargeArrays() {}

  public static void main(String[] args) throws InterruptedException {
    Pace.forSeconds(
        6,
        tick -> {
          if (tick % (Pace.TICKS_PER_SECOND / 2) == 0) {
            export();
          }
          Pages.render(200);
        });
  }

  private static void export() {
    buffer = new byte[BUFFER_BYTES];
    buffer = Pages.last;
  }
}
