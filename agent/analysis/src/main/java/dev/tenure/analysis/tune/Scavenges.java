package dev.tenure.analysis.tune;

import java.util.Arrays;

/** Plays young collections on amounts of bytes by age, by HotSpot's rules, until they repeat. */
final class Scavenges {
  private static final int AGES = Sizing.MAX_THRESHOLD + 1;

  /** The threshold may swing for ever, so the result is a mean of this many. */
  private static final int MEASURED = 2 * AGES;

  /** The JVM sizes each thread's buffer so that about this much of eden is used. */
  private static final double FILL_OF_EDEN = 0.99;

  private final Recorded recorded;
  private final Lives lives;
  private final Sizing sizing;
  private final double roomBytes;

  /** By age. Age 0 is eden. */
  private final double[] bytes = new double[AGES + 1];

  /** The share of each age that is alive at the next collection. */
  private final double[] outliving = new double[AGES];

  private double edenBytes;
  private double seconds;
  private int threshold;

  private Scavenges(Recorded recorded, Lives lives, Sizing sizing, double roomBytes) {
    this.recorded = recorded;
    this.lives = lives;
    this.sizing = sizing;
    this.roomBytes = roomBytes;
    threshold = sizing.threshold();
  }

  static Flows play(Recorded recorded, Lives lives, Sizing sizing, double roomBytes) {
    Scavenges heap = new Scavenges(recorded, lives, sizing, roomBytes);
    for (int i = 0; i < 2 * AGES; i++) {
      heap.collect();
    }
    double seconds = 0;
    double copied = 0;
    double promoted = 0;
    for (int i = 0; i < MEASURED; i++) {
      promoted += heap.collect();
      copied += heap.survivingBytes();
      seconds += heap.seconds;
    }
    return new Flows(
        MEASURED / seconds,
        recorded.spaces.copyWaste() * copied / seconds,
        recorded.promotionWaste * promoted / seconds);
  }

  private double survivingBytes() {
    double sum = 0;
    for (int age = 1; age < AGES; age++) {
      sum += bytes[age];
    }
    return sum;
  }

  /** Returns what it promoted. */
  private double collect() {
    fillEden();
    double alive = 0;
    double young = 0;
    for (int age = AGES - 1; age >= 0; age--) {
      double outlived = bytes[age] * outliving[age];
      alive += outlived;
      bytes[age + 1] = age < threshold ? outlived : 0;
      young += bytes[age + 1];
    }
    // A collector copies in the order of finding, so when space runs out all ages lose alike.
    double fits = young > roomBytes ? roomBytes / young : 1;
    Arrays.setAll(bytes, age -> bytes[age] * fits);
    threshold = recorded.spaces.isParallel() ? threshold : nextThreshold();
    return alive - young * fits;
  }

  private void fillEden() {
    double size = FILL_OF_EDEN * recorded.spaces.edenBytes(sizing, survivingBytes());
    bytes[0] = size;
    if (size != edenBytes) {
      edenBytes = size;
      seconds = size / recorded.bytesPerSecond;
      double period = seconds / recorded.periodSeconds;
      double before = size;
      for (int age = 0; age < AGES; age++) {
        double after = lives.between(age * period, (age + 1) * period);
        outliving[age] = before > 0 ? Math.min(1, after / before) : 0;
        before = after;
      }
    }
  }

  private int nextThreshold() {
    double desired = recorded.spaces.survivorBytes(sizing) * sizing.targetPercent() / 100;
    double sum = 0;
    for (int age = 1; age < sizing.threshold(); age++) {
      sum += bytes[age];
      if (sum > desired) {
        return age;
      }
    }
    return sizing.threshold();
  }
}
