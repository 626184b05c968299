package dev.tenure.it.portable;

import org.jspecify.annotations.Nullable;

/** Does all its allocating on threads that live for a moment. */
public final class ThreadPerTask {
  public static final long BYTES = 500 * 1000 * 1016L;

  static volatile @Nullable Object sink;

  private ThreadPerTask() {}

  static void task() {
    for (int i = 0; i < 1000; i++) {
      sink = new byte[1000];
    }
  }

  public static void main(String[] args) throws InterruptedException {
    for (int i = 0; i < 500; i++) {
      Thread thread = new Thread(ThreadPerTask::task);
      thread.start();
      thread.join();
      Thread.sleep(1);
    }
  }
}
