package dev.tenure.analysis.finding;

import dev.tenure.analysis.Units;

/** What becomes of a site's objects. docs/reports.md gives the rule for each. */
public enum Verdict {
  DIES_YOUNG("dies young"),
  DIES_IN_SURVIVOR("dies in survivor"),
  DIES_IN_OLD("dies in old"),
  /** Outlives a cycle and then dies, under a collector that shows no promotion. */
  DIES_LATER("dies later"),
  /** Dead at the first look, under a collector that may be long in looking. */
  NOT_KEPT("not kept"),
  START_UP_ONLY("start-up only"),
  LEVEL("level"),
  GROWING("growing"),
  TOO_EARLY("too early to tell"),
  /** Allocated straight into old, and not followed there. */
  BORN_OLD("born old"),
  NOT_FOLLOWED("not followed");

  public final String words;

  Verdict(String words) {
    this.words = words;
  }

  @Override
  public String toString() {
    return Units.word(this);
  }
}
