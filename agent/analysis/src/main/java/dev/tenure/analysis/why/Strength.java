package dev.tenure.analysis.why;

/** How firmly a reference holds. A path is as strong as its weakest link. */
public enum Strength {
  STRONG("strongly"),
  SOFT("only softly: they go when memory runs short"),
  WEAK("only weakly: the next collection that examines them frees them"),
  FINAL("only for finalization: they go once their finalize method has run"),
  PHANTOM("only by a phantom reference: they are dead, and wait to be cleaned up"),
  /** Last, so that Tenure is named only where nothing else holds the object. */
  AGENT("only by Tenure itself");

  /** Follows "held". */
  public final String words;

  Strength(String words) {
    this.words = words;
  }

  Strength weaker(Strength other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
