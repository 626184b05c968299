package dev.tenure.it.workload;

import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a workload knows that it made, printed as lines of {@code truth TYPE FIELD VALUE}. */
public final class Ledger {
  private static final com.sun.management.ThreadMXBean THREADS =
      (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Ledger() {}

  /** With compressed class pointers, which are the default. */
  static long arrayBytes(int length, int elementBytes) {
    return (16 + (long) length * elementBytes + 7) & ~7;
  }

  static long allocatedByThisThread() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }

  static void print(Class<?> type, String field, long value) {
    System.out.println(String.join(" ", "truth", type.getTypeName(), field, Long.toString(value)));
  }

  /** By type, then by field. */
  public static Map<String, Map<String, Long>> parse(String stdout) {
    Map<String, Map<String, Long>> truth = new LinkedHashMap<>();
    stdout
        .lines()
        .filter(line -> line.startsWith("truth "))
        .map(line -> line.split(" "))
        .forEach(
            words ->
                truth
                    .computeIfAbsent(words[1], type -> new LinkedHashMap<>())
                    .put(words[2], Long.valueOf(words[3])));
    return truth;
  }
}
