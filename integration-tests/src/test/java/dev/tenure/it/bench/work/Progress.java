package dev.tenure.it.bench.work;

import java.util.stream.Stream;

/**
 * A worker's running totals.
 *
 * @param busyNanos elapsed time spent in operations
 * @param cpuNanos CPU time of the whole process
 * @param allocatedBytes what the working thread really allocated, by the VM's count
 */
public record Progress(long operations, long busyNanos, long cpuNanos, long allocatedBytes) {
  public static final String PREFIX = "progress ";

  public static Progress parse(String line) {
    long[] totals = Stream.of(line.split(" ")).skip(1).mapToLong(Long::parseLong).toArray();
    return new Progress(totals[0], totals[1], totals[2], totals[3]);
  }

  String toLine() {
    return PREFIX + operations + " " + busyNanos + " " + cpuNanos + " " + allocatedBytes;
  }

  public Progress since(Progress earlier) {
    return new Progress(
        operations - earlier.operations,
        busyNanos - earlier.busyNanos,
        cpuNanos - earlier.cpuNanos,
        allocatedBytes - earlier.allocatedBytes);
  }
}
