package dev.tenure.recorder;

import dev.tenure.format.GcEvent;
import dev.tenure.recorder.gc.Epoch;
import dev.tenure.recorder.gc.GcListener;
import dev.tenure.recorder.gc.Generations;
import dev.tenure.recorder.gc.Heap;
import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.lifetime.CopySweeps;
import dev.tenure.recorder.lifetime.Fates;
import dev.tenure.recorder.lifetime.Lifetimes;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.retire.Survival;
import java.io.Closeable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Watches Serial, Parallel, CMS and G1, which age objects by copying them in a pause. */
final class CopyingWatch implements HeapWatch {
  private static final long NOTIFICATION_WAIT_MILLIS = 100;

  private final Heap heap;
  private final AllocationMeter meter;
  private final Journal journal;
  private final Fates fates;
  private final Generations generations;
  private final @Nullable CopySweeps sweeps;
  private final Inheritance inheritance;
  private final long firstEpoch;
  private long sweptEpoch;
  private long oldSweptEpoch;
  private long survivalEpoch;
  private long waitingSinceMillis = -1;
  private @Nullable Survival survival;

  CopyingWatch(
      Heap heap,
      Journal journal,
      Fates fates,
      @Nullable CopySweeps sweeps,
      AllocationMeter meter,
      boolean attached) {
    this.meter = meter;
    this.heap = heap;
    this.journal = journal;
    this.fates = fates;
    this.sweeps = sweeps;
    generations = new Generations(heap, journal, !attached, fates::exclude);
    inheritance = new Inheritance(journal);
    firstEpoch = heap.epoch();
    sweptEpoch = firstEpoch;
    meter.restartReconciling();
  }

  @Override
  public @Nullable Lifetimes lifetimes() {
    return sweeps == null ? null : sweeps.lifetimes;
  }

  @Override
  public Closeable subscribe(long startEpochMillis, Consumer<Object> events) {
    return new GcListener(heap, startEpochMillis, events).subscribe(meter);
  }

  @Override
  public void account(Object event) {
    generations.account((GcEvent) event);
    meter.reconcile(generations.intakeBytes());
  }

  @Override
  public boolean hasHeardOfAllCollections() {
    return generations.hasReached(heap.epoch());
  }

  @Override
  public boolean sweep() {
    generations.poll();
    if (sweeps == null) {
      return false;
    }
    long epoch = heap.epoch();
    boolean collected = epoch != sweptEpoch;
    if (collected) {
      boolean full = Epoch.full(epoch) != Epoch.full(sweptEpoch);
      if (full && awaitsNotification(epoch)) {
        return false;
      }
      sweeps.sweepYoung(full ? generations : null);
      sweptEpoch = epoch;
      waitingSinceMillis = -1;
    }
    if (sweeps.isOldSweepDue(epoch)) {
      sweeps.sweepOld();
    }
    if (epoch != survivalEpoch && generations.hasReached(epoch) && heap.epoch() == epoch) {
      survivalEpoch = epoch;
      survival =
          new Survival(
              generations.promotedBytes(),
              generations.survivorBytes(),
              fates.promoted(),
              fates.inSurvivor());
      inheritance.update(survival, Epoch.young(epoch) - Epoch.young(firstEpoch));
    }
    return collected;
  }

  /** After a full collection the sweep needs the VM's figures for the young one before it. */
  private boolean awaitsNotification(long epoch) {
    if (waitingSinceMillis < 0) {
      waitingSinceMillis = journal.millis();
    }
    return !generations.hasReached(epoch)
        && journal.millis() - waitingSinceMillis < NOTIFICATION_WAIT_MILLIS;
  }

  @Override
  public @Nullable Survival survival() {
    return survival;
  }

  @Override
  public void closeInterval() {
    // For G1's mixed collections, which free a few old objects at a time.
    if (sweeps != null && oldSweptEpoch != sweptEpoch) {
      oldSweptEpoch = sweptEpoch;
      sweeps.sweepOld();
    }
    generations.closeInterval();
  }

  @Override
  public void finish() {
    generations.finish();
    meter.reconcile(generations.intakeBytes());
    sweep();
    if (sweeps != null) {
      // Samples that were still in the ring at the last sweep.
      sweeps.sweepYoung(null);
      sweeps.sweepOld();
    }
  }

  @Override
  public void close() {
    if (sweeps != null) {
      sweeps.lifetimes.close();
    }
  }
}
