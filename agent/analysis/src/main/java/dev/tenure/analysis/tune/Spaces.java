package dev.tenure.analysis.tune;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Units;
import dev.tenure.format.Header;
import java.util.List;

/**
 * How a collector divides its young generation.
 *
 * @param regionBytes the step in which it can be sized
 */
record Spaces(String collector, long regionBytes) {
  /** Several threads copy, each into a buffer of its own whose end stays empty. */
  private static final double FILL_OF_BUFFERS = 0.92;

  private static final int MIN_REGIONS = 8;

  static Spaces of(Header header) {
    if (!List.of("Serial", "Parallel", "G1").contains(header.collector)) {
      throw new Refusal(
          "the model is of Serial, Parallel and G1, and this recording is of " + header.collector);
    }
    long region = header.flags.getOrDefault("G1HeapRegionSize", 0L);
    return new Spaces(header.collector, Math.max(region, (long) Units.MB));
  }

  private boolean isG1() {
    return collector.equals("G1");
  }

  /** Parallel resizes its spaces as it goes, and with that off keeps its threshold too. */
  boolean isParallel() {
    return collector.equals("Parallel");
  }

  long minYoungBytes() {
    return MIN_REGIONS * regionBytes;
  }

  /** With a ratio of 1, G1's survivors may crowd out eden altogether. */
  int minSurvivorRatio() {
    return isG1() ? 2 : 1;
  }

  long rounded(double bytes) {
    return Math.max(1, Math.round(bytes / (double) regionBytes)) * regionBytes;
  }

  /** Of one survivor space. */
  double survivorBytes(Sizing sizing) {
    if (isG1()) {
      return wholeRegions((double) sizing.youngBytes() / sizing.survivorRatio());
    }
    double step = (isParallel() ? 512 : 64) * Units.KB;
    double share = (double) sizing.youngBytes() / (sizing.survivorRatio() + 2);
    return Math.max(1, Math.floor(share / step)) * step;
  }

  double roomBytes(Sizing sizing) {
    return survivorBytes(sizing) * (collector.equals("Serial") ? 1 : FILL_OF_BUFFERS);
  }

  /** What the JVM counts for each byte copied. Only Parallel counts its buffers' ends. */
  double copyWaste() {
    return isParallel() ? 1 / FILL_OF_BUFFERS : 1;
  }

  /** G1 gives eden the regions that survivors do not fill. The others set two spaces aside. */
  double edenBytes(Sizing sizing, double survivingBytes) {
    double survivors =
        isG1() ? wholeRegions(survivingBytes / FILL_OF_BUFFERS) : 2 * survivorBytes(sizing);
    return (double) sizing.youngBytes() - survivors;
  }

  private double wholeRegions(double bytes) {
    return Math.max(1, Math.ceil(bytes / (double) regionBytes - 1e-6)) * (double) regionBytes;
  }
}
