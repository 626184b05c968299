package dev.tenure.demo.textbook;

/**
 * Allocates one 2 MB array.
 *
 * <p>Watch where it is born, with and without {@code -XX:PretenureSizeThreshold}.
 */
public final class Birthplace {
  private static final int BYTES = 2 * Spaces.MB;
  private static final String IN_EDEN = "it is born in eden";
  private static final String IN_OLD = "it is born old";

  static byte[] array = {};

  private Birthplace() {}

  public static void main(String[] args) {
    long threshold = Spaces.flag("PretenureSizeThreshold");
    Spaces.emptyEden();
    long before = Spaces.oldBytes();
    array = new byte[BYTES];
    String observed = Spaces.oldBytes() - before >= BYTES ? IN_OLD : IN_EDEN;

    String experiment =
        "A 2 MB array" + (threshold > 0 ? ", with -XX:PretenureSizeThreshold=" + threshold : "");
    if (Spaces.collector().equals("G1")) {
      Lesson.tell(experiment, null, "", observed);
    } else if (threshold == 0 || threshold > BYTES) {
      Lesson.tell(experiment, IN_EDEN, "every object is, if eden has room", observed);
    } else if (Spaces.collector().equals("Parallel")) {
      Lesson.tell(experiment, IN_EDEN, "Parallel ignores the flag", observed);
    } else {
      Lesson.tell(
          experiment, IN_OLD, "it is over the threshold, which spares it being copied", observed);
    }
  }
}
