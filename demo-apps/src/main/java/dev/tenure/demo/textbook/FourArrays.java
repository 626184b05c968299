package dev.tenure.demo.textbook;

import java.util.Locale;

/**
 * Keeps arrays of 2, 2, 2 and 4 MB. The last does not fit in what is left of an 8 MB eden.
 *
 * <p>Watch how each collector makes room for it.
 */
public final class FourArrays {
  static final byte[][] KEPT = new byte[4][];

  private FourArrays() {}

  public static void main(String[] args) {
    Spaces.emptyEden();
    long collections = Spaces.youngCollections();
    long old = Spaces.oldBytes();
    small();
    long bornOld = Spaces.oldBytes() - old;
    large();
    long grown = Spaces.oldBytes() - old - bornOld;
    collections = Spaces.youngCollections() - collections;

    String experiment = "Arrays of 2, 2, 2 and 4 MB";
    String observed = describe(collections, bornOld / (2 * Spaces.MB), grown / (2 * Spaces.MB));
    if (Spaces.collector().equals("Serial")) {
      Lesson.tell(
          experiment,
          describe(1, 0, 3),
          "survivor space, at 1 MB, is too small for any of them",
          observed);
    } else if (Spaces.collector().equals("Parallel")) {
      Lesson.tell(
          experiment,
          describe(0, 0, 2),
          "Parallel does not collect for an object of half of eden or more",
          observed);
    } else {
      Lesson.tell(experiment, null, "", observed);
    }
  }

  private static void small() {
    for (int i = 0; i < 3; i++) {
      KEPT[i] = new byte[2 * Spaces.MB];
    }
  }

  private static void large() {
    KEPT[3] = new byte[4 * Spaces.MB];
  }

  /** Old's growth is given in units of 2 MB: while the first three were made, and then the last. */
  private static String describe(long collections, long grownFirst, long grownLast) {
    if (collections == 1 && grownFirst == 0 && grownLast == 3) {
      return "one young collection promotes the first three at age 0";
    } else if (collections == 0 && grownFirst == 0 && grownLast == 2) {
      return "the 4 MB one goes straight to old, with no collection";
    }
    return String.format(
        Locale.ROOT,
        "old grows by %d MB with the first three and by %d MB with the last, in %d young collection%s",
        2 * grownFirst,
        2 * grownLast,
        collections,
        collections == 1 ? "" : "s");
  }
}
