package dev.tenure.recorder.lifetime;

import dev.tenure.recorder.gc.Generations;
import dev.tenure.recorder.gc.Heap;
import dev.tenure.recorder.gc.Layout;
import org.jspecify.annotations.Nullable;

/** Finds out what a copying collector did to each sample. */
public final class CopySweeps {
  public final Lifetimes lifetimes;
  private final YoungSweep young;
  private final OldSweep old;

  public CopySweeps(Lifetimes lifetimes, Heap heap, Layout layout) {
    this.lifetimes = lifetimes;
    young = new YoungSweep(heap, layout, lifetimes.handles, lifetimes.fates);
    old = new OldSweep(heap, lifetimes.handles, lifetimes.fates);
  }

  /** {@code heard} is given if a full collection has run since the last call. */
  public void sweepYoung(@Nullable Generations heard) {
    young.begin(lifetimes.young, heard, lifetimes.journal.millis());
    lifetimes.sweepYoung(young::examine);
  }

  public boolean isOldSweepDue(long epoch) {
    return old.isDue(epoch);
  }

  public void sweepOld() {
    long millis = lifetimes.journal.millis();
    old.begin(lifetimes.old);
    lifetimes.sweepOld(sample -> old.examine(sample, millis));
  }
}
