package dev.tenure.analysis;

import static dev.tenure.format.Measure.BORN_OLD;
import static dev.tenure.format.Measure.COPIED;
import static dev.tenure.format.Measure.DIED_IN_EDEN;
import static dev.tenure.format.Measure.DIED_IN_OLD;
import static dev.tenure.format.Measure.DIED_IN_SURVIVOR;
import static dev.tenure.format.Measure.INFERRED;
import static dev.tenure.format.Measure.IN_OLD_UNEXAMINED;
import static dev.tenure.format.Measure.MOVED_BY_FULL;
import static dev.tenure.format.Measure.PROMOTED_BY_AGE;
import static dev.tenure.format.Measure.PROMOTED_BY_OVERFLOW;
import static dev.tenure.format.Measure.SURVIVED;
import static dev.tenure.format.Measure.UNFOLLOWED;

import dev.tenure.format.Estimate;
import dev.tenure.format.Measure;
import dev.tenure.format.Tally;
import java.util.List;

/** The figures that reports give for a site, each a sum of measures of different objects. */
@SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
public enum Quantity {
  ALLOCATED_BYTES("allocatedBytes", Measure.allocated()),
  ALLOCATED_OBJECTS("allocatedObjects", Measure.allocated()),
  INFERRED_BYTES("inferredBytes", INFERRED),
  UNFOLLOWED_BYTES("unfollowedBytes", UNFOLLOWED),
  SURVIVED_BYTES("survivedBytes", SURVIVED),
  COPIED_BYTES("copiedBytes", COPIED),
  PROMOTED_BYTES("promotedBytes", Measure.promoted()),
  PROMOTED_BY_AGE_BYTES("promotedByAgeBytes", PROMOTED_BY_AGE),
  PROMOTED_BY_OVERFLOW_BYTES("promotedByOverflowBytes", PROMOTED_BY_OVERFLOW),
  BORN_OLD_BYTES("bornOldBytes", BORN_OLD),
  MOVED_BY_FULL_BYTES("movedByFullBytes", MOVED_BY_FULL),
  /** By any way in. This ranks who fills old. */
  ENTERED_OLD_BYTES(
      "enteredOldBytes", PROMOTED_BY_AGE, PROMOTED_BY_OVERFLOW, BORN_OLD, MOVED_BY_FULL),
  DIED_EDEN_BYTES("diedEdenBytes", DIED_IN_EDEN),
  DIED_SURVIVOR_BYTES("diedSurvivorBytes", DIED_IN_SURVIVOR),
  DIED_OLD_BYTES("diedOldBytes", DIED_IN_OLD),
  LIVE_BYTES("liveBytes", Measure.live()),
  LIVE_OBJECTS("liveObjects", Measure.live()),
  UNEXAMINED_BYTES("unexaminedBytes", IN_OLD_UNEXAMINED);

  /** The name in JSON and CSV. */
  public final String key;

  private final List<Measure> measures;

  Quantity(String key, Measure... measures) {
    this.key = key;
    this.measures = List.of(measures);
  }

  public boolean countsObjects() {
    return this == ALLOCATED_OBJECTS || this == LIVE_OBJECTS;
  }

  boolean includes(Measure measure) {
    return measures.contains(measure);
  }

  public Estimate estimate(Tally tally) {
    return Estimates.sum(tally, measures);
  }

  /** What the samples add up to, whether or not that is the whole truth. */
  public double in(Tally tally) {
    Estimate sum = estimate(tally);
    return countsObjects() ? sum.objects() : sum.bytes();
  }
}
