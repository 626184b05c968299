package dev.tenure.it.bench.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/**
 * Sets up a workload and prints its checksum. Then, for each number on stdin, works for that many
 * milliseconds and prints its progress. {@link #RESET} starts the totals again.
 */
public final class Worker {
  public static final String CHECKSUM = "checksum ";
  public static final String RESET = "reset";

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final OperatingSystemMXBean system =
      (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
  private final Histogram latencies = new Histogram(3);
  private final Operation operation;
  private final long checksum;
  private long busyNanos;
  private long cpuAtReset;
  private long bytesAtReset;

  private Worker(Operation operation) throws Exception {
    this.operation = operation;
    checksum = operation.run();
  }

  public static void main(String[] args) throws Exception {
    Worker worker = new Worker(Workload.valueOf(args[0]).setUp());
    System.out.println(CHECKSUM + worker.checksum);
    BufferedReader turns = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = turns.readLine(); line != null; line = turns.readLine()) {
      if (line.equals(RESET)) {
        worker.reset();
      } else {
        worker.work(Long.parseLong(line));
        System.out.println(worker.progress().toLine());
      }
    }
    // A server's threads would keep the JVM.
    System.exit(0);
  }

  private void reset() {
    latencies.reset();
    busyNanos = 0;
    cpuAtReset = system.getProcessCpuTime();
    bytesAtReset = threads.getTotalThreadAllocatedBytes();
  }

  private void work(long millis) throws Exception {
    long start = System.nanoTime();
    long now = start;
    do {
      long before = now;
      if (operation.run() != checksum) {
        throw new IllegalStateException("the workload's result changed");
      }
      now = System.nanoTime();
      latencies.recordValue(now - before);
    } while (now - start < TimeUnit.MILLISECONDS.toNanos(millis));
    busyNanos += now - start;
  }

  private Progress progress() throws IOException {
    return new Progress(
        latencies.getTotalCount(),
        busyNanos,
        system.getProcessCpuTime() - cpuAtReset,
        threads.getTotalThreadAllocatedBytes() - bytesAtReset,
        ManagementFactory.getCompilationMXBean().getTotalCompilationTime(),
        latencies.getValueAtPercentile(99),
        1024
            * Long.parseLong(
                Files.readString(Path.of("/proc/self/status"))
                    .replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1")));
  }
}
