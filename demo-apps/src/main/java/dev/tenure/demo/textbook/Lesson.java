package dev.tenure.demo.textbook;

import org.jspecify.annotations.Nullable;

/** Sets what the VM did beside what the textbook says, in the same words. */
final class Lesson {
  private Lesson() {}

  /** {@code expected} is null where the textbook does not speak of this collector. */
  static void tell(String experiment, @Nullable String expected, String reason, String observed) {
    System.out.println(experiment);
    if (expected != null) {
      System.out.println("  Textbook: " + expected + ".");
      System.out.println("  Because:  " + reason + ".");
    }
    System.out.println("  This VM:  " + observed + ".");
    System.out.printf(
        "  %s on Java %s %s.%n%n",
        Spaces.collector(),
        System.getProperty("java.specification.version"),
        expected == null
            ? "is not in the textbook"
            : expected.equals(observed) ? "agrees" : "does otherwise");
  }
}
