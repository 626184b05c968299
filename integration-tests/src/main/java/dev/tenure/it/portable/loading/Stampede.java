package dev.tenure.it.portable.loading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * From its first moment, defines sound and broken classes on many threads, half of which hold the
 * locks of two shared loaders. Then those threads contend on a map.
 */
public final class Stampede {
  private static final int THREADS = 8;
  private static final int ROUNDS = 150;

  private static final Definer[] shared = {new Definer(), new Definer()};
  private static final AtomicInteger refused = new AtomicInteger();
  private static final Map<Integer, Integer> counts = new ConcurrentHashMap<>();

  private Stampede() {}

  public static void main(String[] args) throws InterruptedException {
    byte[] sound = Definer.bytesOf(Plugin.class);
    CountDownLatch gate = new CountDownLatch(THREADS);
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      Object lock = i < THREADS / 2 ? shared[i % 2] : new Object();
      threads.add(new Thread(() -> work(gate, lock, sound)));
      threads.get(i).start();
    }
    for (Thread thread : threads) {
      thread.join();
    }
    System.out.println(refused + " refused, " + counts.get(0) + " counted");
  }

  private static void work(CountDownLatch gate, Object lock, byte[] sound) {
    gate.countDown();
    while (gate.getCount() > 0) {
      Thread.interrupted();
    }
    for (int round = 0; round < ROUNDS; round++) {
      synchronized (lock) {
        new Definer().plugin().run();
        try {
          new Definer().define(Arrays.copyOf(sound, sound.length * round / ROUNDS));
        } catch (ClassFormatError cutShort) {
          refused.incrementAndGet();
        }
      }
    }
    for (int key = 0; key < 20_000; key++) {
      counts.merge(key, 1, Integer::sum);
    }
  }
}
