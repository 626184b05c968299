package dev.tenure.recorder.lifetime;

import dev.tenure.format.Measure;
import dev.tenure.recorder.gc.Epoch;
import dev.tenure.recorder.gc.Heap;
import dev.tenure.recorder.hotspot.Handles;
import java.util.List;

/** Finds the old samples that have died, and those that a collection has shown to be alive. */
final class OldSweep {
  private final Heap heap;
  private final Handles handles;
  private final Fates fates;
  private long epoch;
  private long markings;

  /** The count of young collections when the last marking was seen to have ended. */
  private long youngAtLastMarking = -1;

  /** Marking has examined the objects that were old by this young collection. */
  private long markedUpTo = -1;

  OldSweep(Heap heap, Handles handles, Fates fates) {
    this.heap = heap;
    this.handles = handles;
    this.fates = fates;
    markings = heap.markings();
  }

  /** Whether the whole old generation has been collected or marked since the last sweep. */
  boolean isDue(long now) {
    return Epoch.full(now) != Epoch.full(epoch) || heap.markings() > markings;
  }

  /**
   * The VM does not say when a marking began, but it was after the marking before, and after the
   * promotion of any object that it found dead.
   */
  void begin(List<Followed> samples) {
    epoch = heap.epoch();
    long ended = heap.markings();
    if (ended <= markings) {
      return;
    }
    markings = ended;
    if (youngAtLastMarking < Epoch.young(epoch)) {
      markedUpTo = Math.max(markedUpTo, youngAtLastMarking);
      youngAtLastMarking = Epoch.young(epoch);
    }
    for (Followed sample : samples) {
      if (handles.isCleared(sample.handle)) {
        markedUpTo = Math.max(markedUpTo, Epoch.young(sample.epoch));
      }
    }
  }

  /** Returns whether the object may still be alive. */
  boolean examine(Followed sample, long millis) {
    if (handles.isCleared(sample.handle)) {
      fates.died(sample, false, millis);
      return false;
    }
    if (Epoch.full(epoch) > Epoch.full(sample.epoch)) {
      fates.survived(sample, Measure.IN_OLD_LIVE, millis);
      sample.epoch = epoch;
    } else if (Epoch.young(sample.epoch) <= markedUpTo) {
      // Alive when the marking began, a time that is not known.
      fates.survived(sample, Measure.IN_OLD_LIVE, sample.aliveMillis);
    }
    return true;
  }
}
