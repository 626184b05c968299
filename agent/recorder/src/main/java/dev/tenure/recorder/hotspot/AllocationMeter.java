package dev.tenure.recorder.hotspot;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The VM's count of allocated bytes, and Tenure's own part of it. Zero without jdk.management. */
public final class AllocationMeter {
  private final @Nullable ThreadMXBean threads =
      Management.HAS_EXTENSIONS ? (ThreadMXBean) ManagementFactory.getThreadMXBean() : null;
  private final @Nullable Method total = threads == null ? null : findTotal();
  private final AtomicLong agentBytes = new AtomicLong();

  private Map<Long, Long> bytesByThread = new HashMap<>();
  private long totalBytes;
  private long endedThreads;
  private long bytesLessIntake;

  private static @Nullable Method findTotal() {
    try {
      // JDK 8 has it too, but answered 741 MB for 100.
      return Internals.JDK == 8
          ? null
          : ThreadMXBean.class.getMethod("getTotalThreadAllocatedBytes");
    } catch (NoSuchMethodException beforeItsBackport) {
      return null;
    }
  }

  /** A reading for {@link #chargeAgentSince}. Constant on a virtual thread, which has no count. */
  public long mark() {
    return mark(Thread.currentThread());
  }

  @SuppressWarnings("deprecation") // Its replacement, threadId, came with Java 19.
  public long mark(Thread thread) {
    // A native thread runs the constructor of its own Thread, and has no id until that ends.
    long id = thread.getId();
    return threads == null || id == 0 ? 0 : threads.getThreadAllocatedBytes(id);
  }

  /** Counts what this thread allocated since the mark as Tenure's own, and returns a new mark. */
  public long chargeAgentSince(long mark) {
    long now = mark();
    agentBytes.addAndGet(now - mark);
    return now;
  }

  public long agentBytes() {
    return agentBytes.get();
  }

  /** By all threads since the VM started. For one thread at a time. */
  public long totalBytes() {
    if (threads == null) {
      return 0;
    }
    try {
      // The VM's total can step back while a thread ends, and is -1 if counting is switched off.
      totalBytes =
          Math.max(totalBytes, total == null ? sumOf(threads) : (Long) total.invoke(threads));
      return totalBytes;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** From here on, the heap's intake counts from zero. */
  public void restartReconciling() {
    bytesLessIntake = totalBytes();
  }

  /**
   * Makes up for what the sum of threads has missed, by how much the heap has taken in so far. That
   * includes the unused ends of TLABs, so it is consulted only while threads are ending.
   */
  public void reconcile(long heapIntakeBytes) {
    if (threads == null || total != null) {
      return;
    }
    long ended = threads.getTotalStartedThreadCount() - threads.getThreadCount();
    if (ended != endedThreads) {
      totalBytes = Math.max(totalBytes(), bytesLessIntake + heapIntakeBytes);
    } else {
      bytesLessIntake = totalBytes() - heapIntakeBytes;
    }
    endedThreads = ended;
  }

  /** Misses what a thread allocates between the last call and its end. */
  private long sumOf(ThreadMXBean threads) {
    long[] ids = threads.getAllThreadIds();
    long[] bytes = threads.getThreadAllocatedBytes(ids);
    Map<Long, Long> current = new HashMap<>();
    long sum = totalBytes;
    for (int i = 0; i < ids.length; i++) {
      sum += Math.max(0, bytes[i] - bytesByThread.getOrDefault(ids[i], 0L));
      current.put(ids[i], Math.max(0, bytes[i]));
    }
    bytesByThread = current;
    return sum;
  }
}
