package dev.tenure.recorder.lifetime;

import dev.tenure.format.Counter;
import dev.tenure.format.Distribution;
import dev.tenure.format.Estimate;
import dev.tenure.format.Measure;
import dev.tenure.format.Spread;
import dev.tenure.recorder.output.Journal;

/** Books each step in a followed object's life. */
public final class Fates {
  /** Keeps a lifetime to within 7%. */
  private static final int LIFETIME_BITS = 4;

  private static final int REMEMBERED_COLLECTIONS = 256;

  private final Journal journal;
  private final Estimate promoted = new Estimate();
  private final Estimate inSurvivor = new Estimate();
  private final Estimate inOld = new Estimate();

  // The promotion credited to each recent young collection, by its number.
  private final long[] numbers = new long[REMEMBERED_COLLECTIONS];
  private final long[] comparedBytes = new long[REMEMBERED_COLLECTIONS];
  private final boolean[] inexact = new boolean[REMEMBERED_COLLECTIONS];

  public Fates(Journal journal) {
    this.journal = journal;
  }

  /** By young collections so far. */
  public Estimate promoted() {
    return promoted;
  }

  public Estimate inSurvivor() {
    return inSurvivor;
  }

  public Estimate inOld() {
    return inOld;
  }

  /** Takes a young collection out of the comparison with the VM, which has no figure for it. */
  public void exclude(long collection) {
    int slot = slotOf(collection);
    journal.add(Counter.COMPARED_SAMPLED_BYTES, -comparedBytes[slot]);
    comparedBytes[slot] = 0;
    inexact[slot] = true;
  }

  private int slotOf(long collection) {
    int slot = (int) (collection % REMEMBERED_COLLECTIONS);
    if (numbers[slot] != collection) {
      numbers[slot] = collection;
      comparedBytes[slot] = 0;
      inexact[slot] = false;
    }
    return slot;
  }

  void bornOld(Followed sample) {
    add(sample, Measure.BORN_OLD);
    journal.add(Counter.COMPARED_SAMPLED_BYTES, sample.weightBytes());
    sample.site.examined(true, sample.weight);
  }

  void unfollowed(Followed sample) {
    add(sample, Measure.UNFOLLOWED);
  }

  void copied(Followed sample, int times) {
    for (int i = 0; i < times; i++) {
      sample.age++;

      journal.addSample(
          sample.stackId, Measure.COPIED, sample.age, sample.sizeBytes, sample.weight);
      journal.add(sample.stackId, Spread.SURVIVED_TO_AGE, sample.age, sample.weightBytes());
    }
  }

  void promoted(Followed sample, boolean byAge, long collection) {
    add(sample, byAge ? Measure.PROMOTED_BY_AGE : Measure.PROMOTED_BY_OVERFLOW);
    journal.add(sample.stackId, Spread.PROMOTED_AT_AGE, sample.age, sample.weightBytes());
    lasted(sample);
    promoted.addSample(sample.sizeBytes, sample.weight);
    int slot = slotOf(collection);
    if (!inexact[slot]) {
      comparedBytes[slot] += sample.weightBytes();
      journal.add(Counter.COMPARED_SAMPLED_BYTES, sample.weightBytes());
    }
  }

  void movedByFull(Followed sample) {
    add(sample, Measure.MOVED_BY_FULL);
    lasted(sample);
  }

  private static void lasted(Followed sample) {
    if (!sample.lasted) {
      sample.lasted = true;
      sample.site.lasted(sample.weight);
    }
  }

  /** A collection found it alive, and left it in a place. */
  void survived(Followed sample, Measure place, long millis) {
    if (sample.place == Measure.IN_EDEN) {
      add(sample, Measure.SURVIVED);
      sample.site.examined(true, sample.weight);
    } else if (millis > sample.aliveMillis) {
      lasted(sample);
    }
    sample.aliveMillis = millis;
    if (sample.place != place) {
      leave(sample);
      enter(sample, place);
    }
  }

  /** {@code unseen} if it went through several young collections since it was last looked at. */
  void died(Followed sample, boolean unseen, long millis) {
    leave(sample);
    if (sample.place == Measure.IN_EDEN) {
      add(sample, Measure.DIED_IN_EDEN);
      sample.site.examined(false, sample.weight);
    } else {
      add(sample, sample.isOld() ? Measure.DIED_IN_OLD : Measure.DIED_IN_SURVIVOR);
    }
    if (unseen) {
      add(sample, Measure.DIED_UNSEEN);
    }
    lived(sample, Spread.LIVED_AT_LEAST_MILLIS, sample.aliveMillis);
    lived(sample, Spread.LIVED_AT_MOST_MILLIS, millis);
  }

  void enter(Followed sample, Measure place) {
    sample.place = place;
    add(sample, place);
    if (place == Measure.IN_SURVIVOR) {
      inSurvivor.addSample(sample.sizeBytes, sample.weight);
    } else if (sample.isOld()) {
      inOld.addSample(sample.sizeBytes, sample.weight);
    }
  }

  void leave(Followed sample) {
    journal.removeSample(sample.stackId, sample.place, sample.sizeBytes, sample.weight);
    if (sample.place == Measure.IN_SURVIVOR) {
      inSurvivor.removeSample(sample.sizeBytes, sample.weight);
    } else if (sample.isOld()) {
      inOld.removeSample(sample.sizeBytes, sample.weight);
    }
  }

  private void lived(Followed sample, Spread bound, long untilMillis) {
    long millis = Distribution.round(Math.max(0, untilMillis - sample.bornMillis), LIFETIME_BITS);
    journal.add(sample.stackId, bound, millis, sample.weightBytes());
  }

  private void add(Followed sample, Measure measure) {
    journal.addSample(sample.stackId, measure, 1, sample.sizeBytes, sample.weight);
  }
}
