package dev.tenure.recorder.gc;

import dev.tenure.format.Counter;
import dev.tenure.format.GcEvent;
import dev.tenure.format.Note;
import dev.tenure.format.Occupancy;
import dev.tenure.format.PauseKind;
import dev.tenure.recorder.output.Journal;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Works out the bytes into and out of each generation, from one occupancy to the next. */
public final class Generations {
  private final Heap heap;
  private final Journal journal;
  private final LongConsumer onInexact;
  private final Pauses young;
  private final Pauses full;
  private final Pauses marking;

  /** The collections that have been accounted for, or counted as missed. */
  private long accounted;

  /** Null while a missed collection leaves it unknown. */
  private @Nullable Occupancy last;

  private @Nullable GcEvent lastYoung;
  private boolean gaveUp;
  private long promotedBytes;
  private long markings;
  private long intakeBytes;

  /** What old seemed to lose by {@link Heap#roundingBytes}, and has yet to get back. */
  private long owedBytes;

  /** {@code onInexact} gets the number of each young collection whose promotion is not known. */
  public Generations(Heap heap, Journal journal, boolean fromVmStart, LongConsumer onInexact) {
    this.heap = heap;
    this.journal = journal;
    this.onInexact = onInexact;
    young = new Pauses(PauseKind.YOUNG, heap.clock(PauseKind.YOUNG), journal, fromVmStart);
    full = new Pauses(PauseKind.FULL, heap.clock(PauseKind.FULL), journal, fromVmStart);
    marking = new Pauses(PauseKind.MARKING, heap.clock(PauseKind.MARKING), journal, fromVmStart);
    markings = heap.markings();
    if (heap.hidesMarkingPauses()) {
      journal.note(
          Note.Kind.LIMIT,
          "",
          "-XX:-UsePerfData hides G1's Remark and Cleanup pauses, which are left out");
    }
    do {
      accounted = heap.epoch();
      last = heap.occupancy();
    } while (accounted != heap.epoch());
    journal.add(
        Counter.EARLIER_COLLECTIONS,
        Epoch.young(accounted) - young.count() + Epoch.full(accounted) - full.count());
  }

  /** Whether every collection up to an epoch has been accounted for. */
  public boolean hasReached(long epoch) {
    return Epoch.young(accounted) >= Epoch.young(epoch)
        && Epoch.full(accounted) >= Epoch.full(epoch);
  }

  /** The last young collection that did not give up. */
  public @Nullable GcEvent lastYoung() {
    return lastYoung;
  }

  /** Whether the very last gave up at once, as Serial's do when old may be too full. */
  public boolean gaveUp() {
    return gaveUp;
  }

  /** By young collections so far. */
  public long promotedBytes() {
    return promotedBytes;
  }

  /** What eden and old have gained between collections. */
  public long intakeBytes() {
    return intakeBytes;
  }

  public long survivorBytes() {
    return last == null ? 0 : last.survivorBytes;
  }

  public void account(GcEvent event) {
    boolean isYoung = event.kind == PauseKind.YOUNG;
    long step = isYoung ? Epoch.of(1, 0) : Epoch.of(0, 1);
    long reached =
        isYoung
            ? Epoch.of(event.number, Epoch.full(accounted))
            : Epoch.of(Epoch.young(accounted), event.number);
    if (hasReached(reached)) {
      return;
    }
    if (!isYoung && event.before.oldBytes == 0 && event.after.oldBytes == 0) {
      // CMS sends no sizes for a full collection that cuts its sweep short.
      missUpTo(reached);
      return;
    }
    missUpTo(reached - step);
    accounted = reached;
    journal.collection(event);
    Pauses.addLength(journal, event.kind, event.pauseNanos, 1);
    journal.add(Counter.EXPLICIT_COLLECTIONS, isExplicit(event) ? 1 : 0);
    boolean hadHumongous = between(event.before);
    journal.add(
        Counter.EDEN_OUT_BYTES, Math.max(0, event.before.edenBytes - event.after.edenBytes));
    long growth = unrounded(event.after.oldBytes - event.before.oldBytes);
    journal.add(Counter.OLD_OUT_BYTES, Math.max(0, -growth));
    if (isYoung) {
      accountYoung(event, growth, hadHumongous);
    } else {
      journal.add(
          Counter.SURVIVOR_OUT_BYTES,
          Math.max(0, event.before.survivorBytes - event.after.survivorBytes));
      journal.add(Counter.FULL_GROWTH_BYTES, Math.max(0, growth));
    }
    last = event.after;
  }

  private void accountYoung(GcEvent event, long growth, boolean hadHumongous) {
    gaveUp = event.after.edenBytes > 0 && event.after.oldBytes == event.before.oldBytes;
    lastYoung = gaveUp ? lastYoung : event;
    // Eden stays full when a collection fails or gives up, and a full collection follows.
    if (event.after.edenBytes == 0) {
      journal.add(Counter.SURVIVOR_OUT_BYTES, event.before.survivorBytes);
      journal.add(Counter.SURVIVOR_IN_BYTES, event.after.survivorBytes);
      if (event.ageTable != null) {
        journal.add(Counter.AGE_TABLES, 1);
        journal.interval().ageTable().add(event.ageTable);
      }
    }
    promotedBytes += Math.max(0, growth);
    journal.add(Counter.PROMOTED_BYTES, Math.max(0, growth));
    if (event.mixed || hadHumongous || growth < 0) {
      journal.add(Counter.INEXACT_COLLECTIONS, 1);
      onInexact.accept(event.number);
    } else {
      journal.add(Counter.COMPARED_VM_BYTES, growth);
    }
  }

  /** Returns whether old gained objects that a young collection may free again. */
  private boolean between(Occupancy now) {
    Occupancy before = last;
    last = now;
    if (before == null) {
      return false;
    }
    long growth = unrounded(now.oldBytes - before.oldBytes);
    journal.add(Counter.EDEN_IN_BYTES, Math.max(0, now.edenBytes - before.edenBytes));
    journal.add(Counter.BORN_OLD_BYTES, Math.max(0, growth));
    intakeBytes += Math.max(0, now.edenBytes - before.edenBytes) + Math.max(0, growth);
    journal.add(Counter.COMPARED_VM_BYTES, Math.max(0, growth));
    journal.add(Counter.OLD_OUT_BYTES, Math.max(0, -growth));
    return growth > 0 && heap.collector.collectsOldPiecemeal();
  }

  private long unrounded(long growth) {
    long net = growth - owedBytes;
    owedBytes = net < 0 && -net <= heap.roundingBytes ? -net : 0;
    return net + owedBytes;
  }

  /** The young collection that Parallel runs before an explicit full one is part of it. */
  private boolean isExplicit(GcEvent event) {
    return Notifications.isExplicit(event.cause)
        && (event.kind == PauseKind.FULL || heap.collector.collectsOldPiecemeal());
  }

  private void missUpTo(long epoch) {
    if (!hasReached(epoch)) {
      for (long number = Epoch.young(accounted) + 1; number <= Epoch.young(epoch); number++) {
        onInexact.accept(number);
      }
      journal.add(
          Counter.MISSED_COLLECTIONS,
          Epoch.young(epoch) - Epoch.young(accounted) + Epoch.full(epoch) - Epoch.full(accounted));
      accounted = epoch;
      last = null;
    }
  }

  /** Marking pauses send no notification, so they have to be watched for. */
  public void poll() {
    marking.updateTotalsAndLengths();
  }

  /** Brings the open interval up to date. */
  public void closeInterval() {
    young.updateTotals();
    full.updateTotals();
    poll();
    long ended = Math.max(markings, heap.markings());
    journal.add(Counter.MARKINGS, ended - markings);
    markings = ended;
    heap.readGauges(journal.interval().gauges());
  }

  /** Accounts for the time since the last collection, and gives up on notifications still due. */
  public void finish() {
    Occupancy now = heap.occupancy();
    missUpTo(heap.epoch());
    between(now);
  }
}
