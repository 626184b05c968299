package dev.tenure.cli.attach;

import dev.tenure.analysis.Units;

/**
 * What a heap dump will cost a JVM, told before it happens. docs/why.md has the measurements.
 *
 * @param heapBytes in use, garbage included, since what is live is known only after a collection
 */
public record DumpCost(double heapBytes) {
  /** A dump gives a small object a longer header, and each reference eight bytes. */
  private static final double FILE_PER_HEAP_BYTE = 2;

  /** The index has an entry for each object, of about the size of a small one's record. */
  private static final double DISK_PER_FILE_BYTE = 2;

  /** The names of classes and methods, and the classes themselves. */
  private static final double FIXED_BYTES = 16 * Units.MB;

  private static final double SLOW_BYTES_PER_MILLI = 50 * Units.KB;
  private static final double FAST_BYTES_PER_MILLI = 1000 * Units.KB;

  /** A JVM that publishes no counters has no more in its heap than in memory. */
  public static DumpCost of(Target target) {
    long used = target.heapBytes("used");
    return new DumpCost((double) (used > 0 ? used : target.proc.residentBytes()));
  }

  public double fileBytes() {
    return FIXED_BYTES + FILE_PER_HEAP_BYTE * heapBytes;
  }

  public double diskBytes() {
    return DISK_PER_FILE_BYTE * fileBytes();
  }

  /** From a heap of large arrays to one of small objects. */
  public String pause() {
    double bytes = FIXED_BYTES + heapBytes;
    return "about %s to %s"
        .formatted(
            Units.time(bytes / FAST_BYTES_PER_MILLI), Units.time(bytes / SLOW_BYTES_PER_MILLI));
  }
}
