package dev.tenure.it.portable;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Does to the agent what its argument says, and then goes on with its own work. */
public final class Sabotage {
  static volatile @Nullable Object sink;

  private Sabotage() {}

  @SuppressWarnings({"deprecation", "removal"}) // Tested on the JDKs that still have them.
  public static void main(String[] args) throws InterruptedException {
    if (args[0].equals("guard")) {
      System.setSecurityManager(new SecurityManager());
    } else if (args[0].equals("stop")) {
      for (Thread thread : Thread.getAllStackTraces().keySet()) {
        if (thread.getName().equals("tenure-recorder")) {
          thread.stop();
          thread.join();
        }
      }
    }
    for (int i = 0; i < 150_000; i++) {
      sink = new byte[500];
      if (i % 100 == 0) {
        LockSupport.parkNanos(1_000_000);
      }
    }
    System.gc();
    System.out.println("ran");
  }
}
