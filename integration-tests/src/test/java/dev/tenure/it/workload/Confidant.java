package dev.tenure.it.workload;

import java.util.ArrayList;
import java.util.List;

/** Puts its last argument in objects, an exception, and the names of a thread and a loader. */
public final class Confidant {
  private static final List<Object> kept = new ArrayList<>();

  private Confidant() {}

  public static void main(String[] args) throws InterruptedException {
    String secret = args[args.length - 1];
    Runnable keep =
        () -> {
          kept.add(secret.repeat(2));
          kept.add(secret.toCharArray());
          kept.add(new IllegalStateException(secret));
          kept.add(new ClassLoader(secret, null) {});
        };
    Thread thread = new Thread(keep, secret);
    thread.start();
    thread.join();
    System.gc();
    System.out.println(kept);
  }
}
