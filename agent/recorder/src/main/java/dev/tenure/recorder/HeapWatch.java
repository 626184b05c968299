package dev.tenure.recorder;

import dev.tenure.format.Gauge;
import dev.tenure.format.GcEvent;
import dev.tenure.recorder.gc.Epoch;
import dev.tenure.recorder.gc.Generations;
import dev.tenure.recorder.gc.Heap;
import dev.tenure.recorder.lifetime.Fates;
import dev.tenure.recorder.lifetime.Lifetimes;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.retire.Survival;
import dev.tenure.recorder.sampling.Sample;
import dev.tenure.recorder.sampling.Sites.Origin;
import org.jspecify.annotations.Nullable;

/** Keeps the generations' accounts and the followed samples in step with the collector. */
final class HeapWatch {
  private static final long NOTIFICATION_WAIT_MILLIS = 100;

  private final Heap heap;
  private final Journal journal;
  private final Fates fates;
  private final Generations generations;
  private final @Nullable Lifetimes lifetimes;
  private final Inheritance inheritance;
  private final long firstEpoch;
  private long sweptEpoch;
  private long oldSweptEpoch;
  private long survivalEpoch;
  private long waitingSinceMillis = -1;
  private @Nullable Survival survival;

  HeapWatch(Vm vm, Heap heap, Journal journal, boolean attached, boolean exact) {
    this.heap = heap;
    this.journal = journal;
    fates = new Fates(journal);
    generations = new Generations(heap, journal, !attached, fates::exclude);
    lifetimes =
        vm.handles == null || vm.layout == null
            ? null
            : new Lifetimes(heap, vm.layout, vm.handles, journal, fates, maxFollowed(exact));
    inheritance = new Inheritance(journal);
    firstEpoch = heap.epoch();
    sweptEpoch = firstEpoch;
  }

  /** About 1% of the heap, at 80 bytes each. An exact count is worth a tenth of it. */
  private static int maxFollowed(boolean exact) {
    long heapBytes = Runtime.getRuntime().maxMemory();
    return (int)
        (exact
            ? Math.min(heapBytes / 800, 4_000_000)
            : Math.max(4096, Math.min(heapBytes / 8192, 32_768)));
  }

  void follow(Sample sample, Origin origin) {
    if (lifetimes != null) {
      lifetimes.follow(sample, origin);
    }
  }

  void account(GcEvent event) {
    generations.account(event);
  }

  boolean hasHeardOfAllCollections() {
    return generations.hasReached(heap.epoch());
  }

  /**
   * Looks at the samples if a collection has run. The sooner, the more is known of each. Returns
   * whether one had.
   */
  boolean sweep() {
    if (lifetimes == null) {
      return false;
    }
    long epoch = heap.epoch();
    boolean collected = epoch != sweptEpoch;
    if (collected) {
      boolean full = Epoch.full(epoch) != Epoch.full(sweptEpoch);
      if (full && awaitsNotification(epoch)) {
        return false;
      }
      lifetimes.sweepYoung(full ? generations.lastYoung() : null);
      sweptEpoch = epoch;
      waitingSinceMillis = -1;
    }
    if (lifetimes.isOldSweepDue(epoch)) {
      lifetimes.sweepOld();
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

  /** As of the last collection that both the VM and the samples have reported on. */
  @Nullable Survival survival() {
    return survival;
  }

  void closeInterval() {
    if (lifetimes != null) {
      // For G1's mixed collections, which free a few old objects at a time.
      if (oldSweptEpoch != sweptEpoch) {
        oldSweptEpoch = sweptEpoch;
        lifetimes.sweepOld();
      }
      journal.interval().gauges().put(Gauge.FOLLOWED_SAMPLES, (long) lifetimes.size());
    }
    generations.closeInterval();
  }

  void finish() {
    generations.finish();
    sweep();
    if (lifetimes != null) {
      // Samples that were still in the ring at the last sweep.
      lifetimes.sweepYoung(null);
      lifetimes.sweepOld();
    }
  }

  void close() {
    if (lifetimes != null) {
      lifetimes.close();
    }
  }
}
