package dev.tenure.format;

/** Something the recorder did or could not do, which bears on how to read the figures. */
public final class Note {
  /** What a note is about. */
  public enum Kind {
    /** No object is followed, so only allocations and collections are known. */
    NO_AGES,
    /** The collector is not understood, so there are no byte counts and no pauses. */
    NO_GENERATIONS,
    /** The collector is understood, but does not copy, age and promote where Tenure can see. */
    NO_PROMOTION,
    /** Young collections do not find a followed object dead. */
    NO_YOUNG_SURVIVAL,
    /** JFR is missing, so what retired and unprobed sites allocate stays one figure. */
    NO_JFR,
    /** The VM does not count allocation, so {@link Counter#ALLOCATED_BYTES} is an estimate. */
    NO_TOTAL,
    /** The subject, a class or method, runs without probes. Only the first few are named. */
    SKIPPED,
    /** The subject, a frame, had its probe switched off. The text gives its last rate. */
    RETIRED,
    /** The subject, a frame, had its probe switched on again. */
    REARMED,
    /** A stated limit was reached. */
    LIMIT
  }

  public final Kind kind;
  public final long millis;

  /** Empty if the note is about the whole recording. */
  public final String subject;

  /** The reason, in words for the reader of a report. */
  public final String text;

  public Note(Kind kind, long millis, String subject, String text) {
    this.kind = kind;
    this.millis = millis;
    this.subject = subject;
    this.text = text;
  }
}
