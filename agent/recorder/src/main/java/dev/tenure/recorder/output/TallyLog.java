package dev.tenure.recorder.output;

import dev.tenure.format.Estimate;
import dev.tenure.format.Interval;
import dev.tenure.format.Measure;
import dev.tenure.format.Spread;
import dev.tenure.format.Tally;

/**
 * Changes to tallies, held as plain numbers until they are written. Tallies that lived for the
 * whole of an interval would be megabytes a second for the application's collector to copy and
 * promote.
 */
@SuppressWarnings("EnumOrdinal") // An index in memory, never written out.
final class TallyLog {
  private static final Measure[] MEASURES = Measure.values();
  private static final Spread[] SPREADS = Spread.values();
  private static final int WORDS = 3;

  // In the place of a count of repeats.
  static final int REMOVAL = 0;
  private static final int SPREAD = 0xFF;

  private final long[] words =
      new long
          [WORDS * (int) Math.max(1024, Math.min(12_000, Runtime.getRuntime().maxMemory() >> 15))];
  private int used;
  private int drained;

  boolean isFull() {
    return used == words.length;
  }

  void sample(int stackId, Measure measure, int repeat, long sizeBytes, double weight) {
    append(
        stackId,
        measure.ordinal(),
        Math.min(repeat, SPREAD - 1),
        sizeBytes,
        Double.doubleToRawLongBits(weight));
  }

  void spread(int stackId, Spread spread, long key, long amount) {
    append(stackId, spread.ordinal(), SPREAD, key, amount);
  }

  private void append(int stackId, int index, int repeat, long first, long second) {
    words[used++] = (long) stackId << 32 | index << 8 | repeat;
    words[used++] = first;
    words[used++] = second;
  }

  /** If it runs out of heap, the next call goes on from there. */
  void drainTo(Interval interval) {
    for (; drained < used; drained += WORDS) {
      int at = drained;
      Tally tally = interval.tally((int) (words[at] >> 32));
      int index = (int) words[at] >> 8;
      int repeat = (int) words[at] & 0xFF;
      if (repeat == SPREAD) {
        tally.of(SPREADS[index]).add(words[at + 1], words[at + 2]);
      } else {
        apply(
            tally.of(MEASURES[index]),
            repeat,
            words[at + 1],
            Double.longBitsToDouble(words[at + 2]));
      }
    }
    used = 0;
    drained = 0;
  }

  private static void apply(Estimate estimate, int repeat, long sizeBytes, double weight) {
    if (repeat == REMOVAL) {
      estimate.removeSample(sizeBytes, weight);
    } else {
      estimate.addRepeat(sizeBytes, weight, repeat);
    }
  }
}
