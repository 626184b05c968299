package dev.tenure.recorder;

import dev.tenure.format.Gauge;
import dev.tenure.format.Note;
import dev.tenure.recorder.area.Areas;
import dev.tenure.recorder.hotspot.Management;
import dev.tenure.recorder.jfr.Jfr;
import dev.tenure.recorder.lifetime.Lifetimes;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.output.Shortage;
import dev.tenure.recorder.output.Tide;
import dev.tenure.recorder.retire.Bursts;
import dev.tenure.recorder.retire.Remainder;
import dev.tenure.recorder.retire.Retirement;
import dev.tenure.recorder.ring.Ring;
import dev.tenure.recorder.sampling.Governor;
import dev.tenure.recorder.sampling.Levels;
import dev.tenure.recorder.sampling.Sample;
import dev.tenure.recorder.sampling.Sampler;
import dev.tenure.recorder.sampling.Sites;
import dev.tenure.recorder.sampling.StackTable;
import dev.tenure.recorder.sampling.Stirrer;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The recorder thread's work: it empties the ring, and steers and writes on a clock. */
final class Recorder {
  /** A sample that waits in the ring is garbage that a collection has to copy. */
  private static final long IDLE_NANOS = 8_000_000;

  /** How many items are taken between two looks at the collector. */
  private static final int BATCH = 16;

  private static final long TICK_MILLIS = 100;
  private static final long INTERVAL_MILLIS = 1000;
  private static final long LEEWAY_MILLIS = 200;

  /** A notification takes milliseconds, but on a busy machine the first can take half a second. */
  private static final long NOTIFICATION_WAIT_MILLIS = 1000;

  final Stirrer sink;
  final MarkedDump markedDump;
  final OwnCollections ownCollections = new OwnCollections();

  private final Sampler sampler;

  private final Vm vm;
  private final Ring<Object> ring;
  private final Journal journal;
  private final boolean exact;
  private final Sites sites;
  private final Governor governor;
  private final Jfr jfr;
  private final Retirement retirement;
  private final HeapWatch heap;
  private final Areas areas;
  private final @Nullable Lifetimes lifetimes;
  private final Totals totals;
  private final Tide tide = new Tide();

  private boolean notedNoJfr;
  private long lastTickMillis;

  /** The time since the start, less that for which the program stood still. */
  private long runningMillis;

  Recorder(
      Vm vm,
      Options options,
      Journal journal,
      Ring<Object> ring,
      Jfr jfr,
      HeapWatch heap,
      Areas areas) {
    this.ring = ring;
    this.vm = vm;
    this.journal = journal;
    exact = options.exact;
    Levels levels = new Levels(exact);

    sampler = new Sampler(vm.instrumentation, vm.meter, levels, vm.heap.tagger(), ring, exact);
    StackTable stacks = new StackTable(journal);
    sites = new Sites(journal, stacks, vm.backtraces);
    sink = new Stirrer(sampler, vm.meter);
    governor = new Governor(levels, sink);
    this.jfr = jfr;
    this.heap = heap;
    this.areas = areas;
    if (Management.HAS_EXTENSIONS) {
      areas.open(journal);
    } else {
      journal.note(Note.Kind.NO_TOTAL, "", "the total is the samples' own, as " + Management.LACK);
    }
    lifetimes = heap.lifetimes();
    markedDump = new MarkedDump(lifetimes, ownCollections);
    totals = new Totals(vm.meter, sites, sampler);
    retirement =
        new Retirement(
            journal,
            () -> totals.balance(runningMillis),
            sites,
            governor,
            new Remainder(journal, sites, stacks),
            new Bursts(jfr, sink),
            // What retired sites allocate could not be told without the VM's total.
            options.retire && Management.HAS_EXTENSIONS);
  }

  /** Outlasts a full heap. What was under way is taken up again, or counted as lost. */
  void run(BooleanSupplier goesOn) {
    lastTickMillis = journal.millis();
    while (true) {
      try {
        if (!goesOn.getAsBoolean()) {
          finish();
          return;
        }
        if (!turn()) {
          idle();
        }
      } catch (RuntimeException | VirtualMachineError | LinkageError failure) {
        if (!Shortage.explains(failure)) {
          throw failure;
        }
        Shortage.sitOut();
      }
    }
  }

  /** Goes once through what {@link #run} does, with a sample of its own. */
  void rehearse() {
    sampler.sample(this, 0, 1, TenureProbe.CERTAIN);
    turn();
    steer(TICK_MILLIS / 1000.0);
    settle();
    heap.close();
  }

  /** Returns whether there may be more to do at once. */
  private boolean turn() {
    Shortage.check();
    boolean busy = drain();
    boolean collected = heap.sweep();
    markedDump.serve();
    long now = journal.millis();
    if (now - lastTickMillis >= TICK_MILLIS) {
      // A longer gap is a pause, in which the program had no chance to allocate.
      steer(Math.min(now - lastTickMillis, 2 * TICK_MILLIS) / 1000.0);
      lastTickMillis = now;
    }
    // Writing makes megabytes of garbage, which is least likely to meet a collection just after
    // one.
    if (now - journal.interval().startMillis
            >= INTERVAL_MILLIS + (collected ? -LEEWAY_MILLIS : LEEWAY_MILLIS)
        || (collected && tide.hasRisen())) {
      closeInterval(false);
    }
    return busy;
  }

  private void steer(double elapsedSeconds) {
    runningMillis += Math.round(1000 * elapsedSeconds);
    if (!exact) {
      totals.chargeSelf();
      retirement.tick(heap.survival());
      governor.adjust(sites.all(), sites.stackDepth(), elapsedSeconds);
    }
    String failure = jfr.failure();
    if (failure != null && !notedNoJfr) {
      notedNoJfr = true;
      journal.note(Note.Kind.NO_JFR, "", "JFR cannot be used: " + failure);
    }
  }

  private void idle() {
    // An application that interrupts every thread must not set this one spinning.
    Thread.interrupted();
    LockSupport.parkNanos(exact ? IDLE_NANOS / 10 : IDLE_NANOS);
  }

  /** Returns whether there may be more to take. */
  private boolean drain() {
    int taken = 0;
    for (Object item; taken < BATCH && (item = ring.poll()) != null; taken++) {
      if (item instanceof Sample) {
        take((Sample) item);
      } else {
        areas.heard(item);
        heap.account(item);
      }
    }
    return taken == BATCH;
  }

  private void take(Sample sample) {
    governor.waited(System.nanoTime() - sample.nanoTime);
    Sites.Origin origin;
    try {
      origin = sites.book(sample);
    } catch (OutOfMemoryError e) {
      sampler.drop(sample);
      throw e;
    }
    if (origin == null) {
      sampler.discard(sample);
      return;
    } else if (lifetimes != null) {
      lifetimes.follow(sample, origin);
    }
    areas.saw(sample, origin.stackId);
    if (lifetimes == null || lifetimes.keepsObjects()) {
      // No collection may ever speak for a hot site, which has to retire all the same.
      origin.site.examined(false, sample.weight);
    }
  }

  private void closeInterval(boolean last) {
    heap.closeInterval();
    ownCollections.takeFrom(journal.interval());
    areas.closeInterval(journal, last);
    sites.forgetIdle(System.nanoTime());
    if (lifetimes != null) {
      journal.interval().gauges().put(Gauge.FOLLOWED_SAMPLES, (long) lifetimes.size());
    }
    vm.rewriting.log().drainTo(journal);
    totals.bookTo(journal);
    journal.interval().gauges().put(Gauge.RETIRED_SITES, (long) retirement.retiredSites());
    journal.closeInterval();
  }

  private void finish() {
    long deadline = journal.millis() + NOTIFICATION_WAIT_MILLIS;
    // The clock and the VM's total run on during the wait, so the probes must too.
    awaitNotifications(deadline);
    TenureProbe.sendTo(null);
    while (drain()) {
      heap.sweep();
    }
    awaitNotifications(deadline);
    settle();
  }

  /** Those of the last collections may still be on their way. */
  private void awaitNotifications(long deadlineMillis) {
    while (!heap.hasHeardOfAllCollections() && journal.millis() < deadlineMillis) {
      if (!drain()) {
        LockSupport.parkNanos(10_000);
      }
      heap.sweep();
    }
  }

  private void settle() {
    heap.finish();
    totals.chargeSelf();
    retirement.finish();
    closeInterval(true);
    journal.end();
  }

  /** Frees every handle, however the run ended. */
  void close() throws InterruptedException {
    for (Object item = ring.poll(); item != null; item = ring.poll()) {
      if (item instanceof Sample) {
        sampler.drop((Sample) item);
      }
    }
    heap.close();
    jfr.close();
  }
}
