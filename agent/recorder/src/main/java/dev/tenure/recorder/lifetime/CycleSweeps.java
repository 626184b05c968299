package dev.tenure.recorder.lifetime;

import dev.tenure.format.Counter;
import dev.tenure.format.Measure;
import dev.tenure.recorder.gc.Cycles;
import dev.tenure.recorder.output.Journal;

/**
 * Finds out what concurrent cycles did to each sample, and never touches an object. One that has
 * survived a cycle is booked as old, whether or not the collector has generations.
 */
public final class CycleSweeps {
  /** The next cycle may have cleared a canary just now, and be about to clear the samples. */
  private static final long CLEARING_MILLIS = 4;

  private static final long NOT_WAITING = -1;

  public final Lifetimes lifetimes;
  private final Cycles cycles;
  private final Journal journal;
  private final Canaries canaries;
  private long seenCycles;
  private long waitingSinceMillis = NOT_WAITING;
  private boolean survivorsAreDue;

  // Every young object, and every object, that was born before these times has been examined.
  private long youngExaminedMillis;
  private long oldExaminedMillis;

  public CycleSweeps(Lifetimes lifetimes, Cycles cycles) {
    this.lifetimes = lifetimes;
    this.cycles = cycles;
    journal = lifetimes.journal;
    canaries = new Canaries(lifetimes.handles);
  }

  /** Returns whether it has just looked at the newcomers. */
  public boolean poll() {
    long millis = journal.millis();
    canaries.hatch(millis);
    if (waitingSinceMillis == NOT_WAITING && cycles.count() != seenCycles) {
      seenCycles = cycles.count();
      waitingSinceMillis = millis;
      youngExaminedMillis = canaries.lastGoneMillis();
    } else if (waitingSinceMillis != NOT_WAITING
        && millis - waitingSinceMillis >= CLEARING_MILLIS) {
      sweepNewcomers();
      return true;
    }
    return false;
  }

  private void sweepNewcomers() {
    waitingSinceMillis = NOT_WAITING;
    survivorsAreDue = true;
    long millis = journal.millis();
    Measure place =
        cycles.oldExaminedMillis(youngExaminedMillis) >= youngExaminedMillis
            ? Measure.IN_OLD_LIVE
            : Measure.IN_OLD_UNEXAMINED;
    lifetimes.sweepYoung(sample -> examine(sample, youngExaminedMillis, place, millis));
  }

  /** For the end of an interval, since a small heap has a hundred cycles a second. */
  public void sweepSurvivors() {
    if (survivorsAreDue && waitingSinceMillis == NOT_WAITING) {
      survivorsAreDue = false;
      long before = oldExaminedMillis;
      long millis = journal.millis();
      oldExaminedMillis = cycles.oldExaminedMillis(youngExaminedMillis);
      lifetimes.sweepOld(sample -> examine(sample, oldExaminedMillis, Measure.IN_OLD_LIVE, millis));
      journal.add(Counter.EXAMINATIONS, oldExaminedMillis > before ? 1 : 0);
    }
  }

  /** Returns whether the object may still be alive. */
  private boolean examine(Followed sample, long examinedMillis, Measure place, long millis) {
    if (lifetimes.handles.isCleared(sample.handle)) {
      lifetimes.fates.died(sample, false, millis);
      return false;
    } else if (sample.bornMillis < examinedMillis) {
      lifetimes.fates.survived(sample, place, Math.max(sample.aliveMillis, examinedMillis));
    }
    return true;
  }

  public void finish() {
    youngExaminedMillis = canaries.lastGoneMillis();
    sweepNewcomers();
  }

  public void close() {
    canaries.close();
    lifetimes.close();
  }
}
