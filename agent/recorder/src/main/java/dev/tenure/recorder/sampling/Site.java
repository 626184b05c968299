package dev.tenure.recorder.sampling;

import dev.tenure.format.Frame;
import java.util.Arrays;

/** What the recorder thread has lately learned of one probe. */
public final class Site {
  /** Hundreds of such probes cost real time, above all if they stop the JIT removing objects. */
  private static final double HOT_OBJECTS_PER_SECOND = 10_000;

  /** Some objects are in use whenever a collection comes. Hardly any are in use at two. */
  private static final double MAX_SURVIVAL = 0.03;

  private static final double MAX_LASTING = 0.0005;

  /** A probe is little beside the cost of making a larger object. */
  private static final double MAX_RETIRED_SIZE_BYTES = 256;

  private static final int RECENT_STACKS = 128;
  private static final long AT_WORK_NANOS = 3_000_000_000L;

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

  // The same in objects, among which the few that were kept at start-up weigh nothing.
  private double examinedObjects;
  private double survivedObjects;
  private double lastingObjects;
  private boolean buildsStrings;
  private int[] recentStacks = {};
  private long stacksSeen;

  long lastSampleNanos;

  /** While it is set the rates above stand still, as they were last measured. */
  public boolean retired;

  public long retiredMillis;

  public Site(int number, Frame frame) {
    this.number = number;
    this.frame = frame;
  }

  void add(Sample sample, int stackId) {
    lastSampleNanos = sample.nanoTime;
    samples++;
    objects += sample.weight;
    units += sample.weight * sample.units;
    bytes += sample.weight * sample.sizeBytes;
    // Without its probe the JIT would fuse a chain of appends, and make the String where no probe
    // is.
    buildsStrings |= sample.type == StringBuilder.class || sample.type == StringBuffer.class;
    if (isWorthRetiring()) {
      if (stacksSeen == recentStacks.length && stacksSeen < RECENT_STACKS) {
        recentStacks = Arrays.copyOf(recentStacks, Math.max(8, 2 * recentStacks.length));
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
  public void examined(boolean alive, double weight) {
    // Fading lets a site live down its start-up, and be suspected again after an hour of good
    // conduct.
    examined = examined * 0.999 + 1;
    survived = survived * 0.999 + (alive ? 1 : 0);
    examinedObjects = examinedObjects * 0.999 + weight;
    survivedObjects = survivedObjects * 0.999 + (alive ? weight : 0);
    lastingObjects *= 0.999;
  }

  /** Notes that one of its samples has reached old, or outlived another collection. */
  public void lasted(double weight) {
    lastingObjects += weight;
  }

  /** The share that survives a collection. With little evidence it leans to the whole program's. */
  double survival(double overall) {
    return (survived + overall) / (examined + 1);
  }

  /** The share of its recent objects that outlived their first collection. */
  public double survivingShare() {
    return examinedObjects > 0 ? survivedObjects / examinedObjects : 0;
  }

  /** Whether it is still at work, and most of what it makes survives. */
  boolean isKeeping(long nowNanos) {
    return survivingShare() > 0.5 && nowNanos - lastSampleNanos < AT_WORK_NANOS;
  }

  public boolean isKnownToDieYoung(int evidence) {
    return examined >= evidence
        && survivingShare() <= MAX_SURVIVAL
        && lastingObjects <= MAX_LASTING * examinedObjects;
  }

  /** Whether its probe is a real part of what the program spends. */
  public boolean isWorthRetiring() {
    return !buildsStrings
        && sizeBytes() <= MAX_RETIRED_SIZE_BYTES
        && objectsPerSecond() >= HOT_OBJECTS_PER_SECOND;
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

  /** The mean size of its objects. */
  public double sizeBytes() {
    return bytes / objects;
  }

  /** The stacks of its last samples, kept while it is worth retiring. */
  public int[] recentStacks() {
    return Arrays.copyOf(recentStacks, (int) Math.min(stacksSeen, RECENT_STACKS));
  }

  private double perSecond(double sum) {
    return sum / Math.max(seconds, 0.02);
  }
}
