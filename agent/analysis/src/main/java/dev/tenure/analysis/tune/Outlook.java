package dev.tenure.analysis.tune;

/**
 * A collection shows only whether an object is alive at that moment. These are the two ends of what
 * may have happened in between, and after the last look.
 */
enum Outlook {
  /** Objects die as early as the recording allows, and all at one age. */
  BRIEF,
  /** Some go on for much longer than the rest. */
  LINGERING
}
