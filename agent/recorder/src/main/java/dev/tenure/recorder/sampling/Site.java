package dev.tenure.recorder.sampling;

import dev.tenure.format.Frame;
import java.util.Arrays;

/** What the recorder thread has lately learned of one probe. */
public final class Site {
  /** From here on, a probe that stops the JIT from removing its objects costs real time. */
  private static final double HOT_OBJECTS_PER_SECOND = 200_000;

  /** The JIT removes only arrays of a fixed length, up to 64. */
  private static final int MAX_REMOVABLE_UNITS = 9;

  private static final int RECENT_STACKS = 128;

  public final int number;
  public final Frame frame;

  // Sums over the last `seconds`. They fade together, so their ratios are rates.
  private double seconds;
  private double samples;
  private double objects;
  private double units;
  private double bytes;

  private double examined;
  private double survived;
  private long sizeBytes;
  private boolean removable = true;
  private int[] recentStacks = {};
  private long stacksSeen;

  /** While it is set the rates above stand still, as they were last measured. */
  public boolean retired;

  public long retiredMillis;

  public Site(int number, Frame frame) {
    this.number = number;
    this.frame = frame;
  }

  void add(Sample sample, int stackId) {
    samples++;
    objects += sample.weight;
    units += sample.weight * sample.units;
    bytes += sample.weight * sample.sizeBytes;
    // Without its probe the JIT would fuse a chain of appends, and make the String where no probe
    // is.
    removable &= sample.type != StringBuilder.class && sample.type != StringBuffer.class;
    removable &=
        sample.units <= MAX_REMOVABLE_UNITS && (sizeBytes == 0 || sizeBytes == sample.sizeBytes);
    sizeBytes = sample.sizeBytes;
    if (isWorthRetiring()) {
      if (recentStacks.length == 0) {
        recentStacks = new int[RECENT_STACKS];
      }
      recentStacks[(int) (stacksSeen++ % RECENT_STACKS)] = stackId;
    }
  }

  /** Lets time pass, and forgets all but the last few seconds or samples, whichever is more. */
  void age(double elapsedSeconds, double samplesPerSecond) {
    double memory = Math.max(8, 2 * samplesPerSecond);
    double excess = Math.max(samples, seconds * samplesPerSecond) / memory;
    if (excess > 1) {
      seconds /= excess;
      samples /= excess;
      objects /= excess;
      units /= excess;
      bytes /= excess;
    }
    seconds += elapsedSeconds;
  }

  /** Notes how one of its samples fared in its first collection. */
  public void examined(boolean alive) {
    // Fading lets a site live down its start-up, and be suspected again after an hour of good
    // conduct.
    examined = examined * 0.999 + 1;
    survived = survived * 0.999 + (alive ? 1 : 0);
  }

  /** The share that survives a collection. With little evidence it leans to the whole program's. */
  double survival(double overall) {
    return (survived + overall) / (examined + 1);
  }

  public boolean isKnownToDieYoung(int evidence) {
    return examined >= evidence && survived < 0.5;
  }

  /** Whether it is hot, and makes objects that the JIT might remove if no probe held them. */
  public boolean isWorthRetiring() {
    return removable && objectsPerSecond() >= HOT_OBJECTS_PER_SECOND;
  }

  /** How many samples its rates rest on. */
  public double recentSamples() {
    return samples;
  }

  public double objectsPerSecond() {
    return perSecond(objects);
  }

  public double bytesPerSecond() {
    return perSecond(bytes);
  }

  double unitsPerSecond() {
    return perSecond(units);
  }

  /** The size of its last sample. */
  public long sizeBytes() {
    return sizeBytes;
  }

  /** The stacks of its last samples, kept while it is worth retiring. */
  public int[] recentStacks() {
    return Arrays.copyOf(recentStacks, (int) Math.min(stacksSeen, RECENT_STACKS));
  }

  private double perSecond(double sum) {
    return sum / Math.max(seconds, 0.02);
  }
}
