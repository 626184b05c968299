package dev.tenure.recorder.gc;

import dev.tenure.format.Counter;
import dev.tenure.recorder.output.Journal;

/**
 * Tells generational Shenandoah's kinds of cycle apart, which its bean does not, by the pauses in
 * each. A marking of old begins in a young cycle, and ends in one that has only a Final Mark.
 */
final class ShenandoahGenerations {
  private final Journal journal;
  private boolean began;
  private boolean finalMark;
  private boolean full;

  /** When the last young cycle began. */
  private long youngMillis;

  /** No later than the marking of old that is under way began. Negative if none is. */
  private long markingMillis = -1;

  private long oldExaminedMillis;

  /** The number of the last cycle that has been counted. */
  private long lastId;

  /**
   * The cycles that have {@code ended} while Tenure started came too early for old to need one. So
   * does one that is under way, whose first pause nobody heard of.
   */
  ShenandoahGenerations(Journal journal, long ended, boolean fromVmStart) {
    this.journal = journal;
    lastId = ended;
    began = fromVmStart;
    journal.add(Counter.YOUNG_CYCLES, fromVmStart ? ended : 0);
  }

  /** Every object born before this has been examined. */
  long oldExaminedMillis() {
    return oldExaminedMillis;
  }

  void account(Notice notice) {
    if (notice.isPause) {
      full |= notice.isFull();
      began |= notice.action.equals("Init Mark") || notice.action.equals("Degenerated GC");
      finalMark |= notice.action.equals("Final Mark");
      return;
    }
    // One may have ended just before the subscription.
    journal.add(Counter.YOUNG_CYCLES, Math.max(0, notice.id - lastId - 1));
    lastId = notice.id;
    long startMillis = journal.millisAt(notice.nanoTime) - notice.millis;
    // One that was cancelled before its marking ended has found nothing.
    if (full || (began && finalMark && Notifications.isExplicit(notice.cause))) {
      examined(startMillis);
    } else if (began) {
      youngMillis = startMillis;
      journal.add(Counter.YOUNG_CYCLES, 1);
    } else {
      markingMillis = markingMillis < 0 ? youngMillis : markingMillis;
      if (finalMark) {
        examined(markingMillis);
      }
    }
    began = false;
    finalMark = false;
    full = false;
  }

  private void examined(long beforeMillis) {
    journal.add(Counter.OLD_CYCLES, full ? 0 : 1);
    oldExaminedMillis = Math.max(oldExaminedMillis, beforeMillis);
    markingMillis = -1;
  }
}
