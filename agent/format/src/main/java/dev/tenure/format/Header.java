package dev.tenure.format;

import java.util.Map;

/** The first record: which JVM was recorded, and how. It holds no argument or property of it. */
public final class Header {
  /** The version of the file format. A later Tenure opens every earlier one. */
  public static final int FORMAT = 2;

  public final long pid;

  /** When recording began, since 1970. Every other time counts from here. */
  public final long startEpochMillis;

  /** The main class or jar, without its arguments. */
  public final String program;

  public final String jdk;

  /** "Serial", "Parallel", "G1", or the VM's name for a collector that Tenure does not know. */
  public final String collector;

  /** Whether recording began in a running JVM, whose older objects have no site. */
  public final boolean attached;

  /** Whether every allocation was counted. */
  public final boolean exact;

  /** The values of the VM flags that size the heap, such as MaxHeapSize and SurvivorRatio. */
  public final Map<String, Long> flags;

  public Header(
      long pid,
      long startEpochMillis,
      String program,
      String jdk,
      String collector,
      boolean attached,
      boolean exact,
      Map<String, Long> flags) {
    this.pid = pid;
    this.startEpochMillis = startEpochMillis;
    this.program = program;
    this.jdk = jdk;
    this.collector = collector;
    this.attached = attached;
    this.exact = exact;
    this.flags = flags;
  }
}
