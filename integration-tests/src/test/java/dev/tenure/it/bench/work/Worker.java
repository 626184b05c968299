package dev.tenure.it.bench.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;

/**
 * Sets up a workload and prints its checksum. Then, for each number on stdin, works for that many
 * milliseconds and prints its progress.
 */
public final class Worker {
  public static final String CHECKSUM = "checksum ";

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final OperatingSystemMXBean system =
      (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
  private final Operation operation;
  private final long checksum;
  private long operations;
  private long busyNanos;
  private long allocatedBytes;

  private Worker(Operation operation) throws Exception {
    this.operation = operation;
    checksum = operation.run();
  }

  public static void main(String[] args) throws Exception {
    Worker worker = new Worker(Workload.valueOf(args[0]).setUp());
    System.out.println(CHECKSUM + worker.checksum);
    BufferedReader turns = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String millis = turns.readLine(); millis != null; millis = turns.readLine()) {
      System.out.println(worker.work(Long.parseLong(millis)).toLine());
    }
  }

  private Progress work(long millis) throws Exception {
    long bytesBefore = threads.getCurrentThreadAllocatedBytes();
    long start = System.nanoTime();
    long elapsed;
    do {
      if (operation.run() != checksum) {
        throw new IllegalStateException("the workload's result changed");
      }
      operations++;
      elapsed = System.nanoTime() - start;
    } while (elapsed < TimeUnit.MILLISECONDS.toNanos(millis));
    busyNanos += elapsed;
    allocatedBytes += threads.getCurrentThreadAllocatedBytes() - bytesBefore;
    return new Progress(operations, busyNanos, system.getProcessCpuTime(), allocatedBytes);
  }
}
