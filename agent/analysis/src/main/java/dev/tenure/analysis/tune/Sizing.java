package dev.tenure.analysis.tune;

import dev.tenure.analysis.Survival;

/**
 * The flags that shape the young generation.
 *
 * @param threshold MaxTenuringThreshold
 * @param targetPercent TargetSurvivorRatio: the JVM lowers its threshold to fill no more than this
 */
public record Sizing(long youngBytes, int survivorRatio, int threshold, int targetPercent) {
  public static final int MAX_THRESHOLD = Survival.MAX_AGE;

  public Sizing withYoung(long bytes) {
    return new Sizing(bytes, survivorRatio, threshold, targetPercent);
  }

  public Sizing withSurvivorRatio(int ratio) {
    return new Sizing(youngBytes, ratio, threshold, targetPercent);
  }

  public Sizing withThreshold(int age) {
    return new Sizing(youngBytes, survivorRatio, age, targetPercent);
  }
}
