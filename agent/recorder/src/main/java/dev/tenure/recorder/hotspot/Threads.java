package dev.tenure.recorder.hotspot;

import java.util.Arrays;
import java.util.List;

/** Tenure's own threads, and the list of everyone's. */
public final class Threads {
  public static final String PREFIX = "tenure-";

  private Threads() {}

  /**
   * Beside the VM's own threads, where an application that counts, joins or interrupts its group
   * will not meet it, and holding none of the application's loaders.
   */
  public static Thread daemon(String name, Runnable work) {
    Thread thread = new Thread(systemGroup(), work, PREFIX + name);
    thread.setDaemon(true);
    thread.setContextClassLoader(null);
    // The application's handler may take any thread's death for a reason to exit.
    thread.setUncaughtExceptionHandler((dead, failure) -> {});
    return thread;
  }

  public static List<Thread> all() {
    Thread[] threads = new Thread[2 * systemGroup().activeCount()];
    return Arrays.asList(threads).subList(0, systemGroup().enumerate(threads));
  }

  private static ThreadGroup systemGroup() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    return group;
  }
}
