package dev.tenure.it.portable.ordeal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Great numbers of threads, all alive at once. */
final class Crowds {
  private Crowds() {}

  static void virtualThreads(int count) throws ReflectiveOperationException, InterruptedException {
    Object threads = Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    run((ExecutorService) threads, count);
  }

  static void platformThreads(int count) throws InterruptedException {
    run(Executors.newFixedThreadPool(count), count);
  }

  @SuppressWarnings({"ThreadPriorityCheck", "FutureReturnValueIgnored"}) // Each is counted.
  private static void run(ExecutorService threads, int count) throws InterruptedException {
    CountDownLatch started = new CountDownLatch(count);
    for (int i = 0; i < count; i++) {
      threads.submit(
          () -> {
            started.countDown();
            started.await();
            Thread.sleep(1);
            Thread.yield();
            Ordeals.work();
            return null;
          });
    }
    threads.shutdown();
    threads.awaitTermination(1, TimeUnit.DAYS);
  }

  static void exitAmidAllocation() throws InterruptedException {
    CountDownLatch busy = new CountDownLatch(4000);
    for (int i = 0; i < 4; i++) {
      new Thread(() -> allocate(busy)).start();
    }
    busy.await();
    System.exit(0);
  }

  @SuppressWarnings("InfiniteLoop")
  private static void allocate(CountDownLatch busy) {
    while (true) {
      List<Object> made = new ArrayList<>();
      Ordeals.sink = made;
      busy.countDown();
    }
  }
}
