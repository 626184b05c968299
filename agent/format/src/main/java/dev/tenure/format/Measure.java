package dev.tenure.format;

/**
 * What a {@link Tally} estimates. Most are flows, counted in the interval where they happen. The
 * levels are recorded as changes: their value is the sum since the recording began.
 */
public enum Measure {
  /** Seen by a probe. */
  ALLOCATED,
  /**
   * Allocated where no probe was looking, at a retired or unprobed site, and not part of {@link
   * #ALLOCATED}. The fate of these objects is unknown.
   */
  INFERRED,
  /** The part of {@link #ALLOCATED} that cannot be followed, such as G1's humongous objects. */
  UNFOLLOWED,
  /** Outlived its first collection, of any kind. */
  SURVIVED,
  /** Copied to survivor space, counted at each copy. */
  COPIED,
  /** Promoted by a young collection on reaching the tenuring threshold. */
  PROMOTED_BY_AGE,
  /** Promoted by a young collection before that age, since survivor space was full. */
  PROMOTED_BY_OVERFLOW,
  /** Allocated straight into the old generation. */
  BORN_OLD,
  /** Young and alive when a full collection ran. The VM has no figure to set beside this. */
  MOVED_BY_FULL,
  DIED_IN_EDEN,
  /**
   * The part of {@link #DIED_IN_EDEN} and {@link #DIED_IN_SURVIVOR} that was found dead only after
   * several collections, and so may have survived more of them than it is credited with.
   */
  DIED_UNSEEN,
  DIED_IN_SURVIVOR,
  DIED_IN_OLD,
  /** Level: followed, and has not met a collection yet. */
  IN_EDEN,
  /** Level: alive at the last young collection. */
  IN_SURVIVOR,
  /** Level: in old, where no collection has examined it since. It may be dead. */
  IN_OLD_UNEXAMINED,
  /** Level: alive at the last collection of the old generation. */
  IN_OLD_LIVE;

  /** The parts of what reports and metrics call allocated. */
  public static Measure[] allocated() {
    return new Measure[] {ALLOCATED, INFERRED};
  }

  public static Measure[] promoted() {
    return new Measure[] {PROMOTED_BY_AGE, PROMOTED_BY_OVERFLOW, BORN_OLD};
  }

  public static Measure[] live() {
    return new Measure[] {IN_SURVIVOR, IN_OLD_LIVE};
  }

  public boolean isLevel() {
    return compareTo(IN_EDEN) >= 0;
  }
}
