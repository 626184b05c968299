package dev.tenure.it.workload;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs until stdin closes, filling a queue at a steady rate. It answers each line with a report.
 */
public final class Service {
  public static final int ENTRIES_PER_MILLI = 20;
  public static final int ENTRY_BYTES = 1016;

  /** A class of its own, since one whose loop never returns is not rewritten. */
  static final class Store {
    private final Object[] entries = new Object[40_000];
    private int next;

    void put(int length) {
      entries[next++ % entries.length] = new byte[length];
    }
  }

  private Service() {}

  public static void main(String[] args) throws IOException, NoSuchMethodException {
    Thread worker = new Thread(Service::work);
    worker.setDaemon(true);
    worker.start();
    System.out.println("ready");
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    while (in.readLine() != null) {
      System.out.println(
          "parameter "
              + Store.class.getDeclaredMethod("put", int.class).getParameters()[0].getName());
    }
  }

  private static void work() {
    Store store = new Store();
    for (long due = System.nanoTime(); ; due += 1_000_000) {
      for (int i = 0; i < ENTRIES_PER_MILLI; i++) {
        store.put(ENTRY_BYTES - 16);
      }
      LockSupport.parkNanos(due - System.nanoTime());
    }
  }
}
