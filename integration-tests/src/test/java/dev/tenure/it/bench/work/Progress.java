package dev.tenure.it.bench.work;

import java.util.stream.Stream;

/**
 * A worker's totals since it was last reset.
 *
 * @param busyNanos elapsed time spent in operations
 * @param cpuNanos CPU time of the whole process
 * @param allocatedBytes what all threads really allocated, a profiler's too, by the VM's count
 * @param compileMillis the time that the JIT has spent
 * @param p99Nanos of one operation
 * @param residentBytes the process's resident memory now
 */
public record Progress(
    long operations,
    long busyNanos,
    long cpuNanos,
    long allocatedBytes,
    long compileMillis,
    long p99Nanos,
    long residentBytes) {
  public static final String PREFIX = "progress ";

  public static Progress parse(String line) {
    long[] at = Stream.of(line.split(" ")).skip(1).mapToLong(Long::parseLong).toArray();
    return new Progress(at[0], at[1], at[2], at[3], at[4], at[5], at[6]);
  }

  String toLine() {
    return PREFIX
        + "%d %d %d %d %d %d %d"
            .formatted(
                operations,
                busyNanos,
                cpuNanos,
                allocatedBytes,
                compileMillis,
                p99Nanos,
                residentBytes);
  }
}
