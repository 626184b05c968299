package dev.tenure.it.portable.ordeal;

import dev.tenure.it.portable.FullHeap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Goes through ordeals given as NAME=COUNT, naming each when done, and exits amid allocation. */
public final class Ordeals {
  private static final ThreadLocal<int[]> LOCAL = ThreadLocal.withInitial(() -> new int[1]);
  private static final AtomicInteger done = new AtomicInteger();
  static volatile @Nullable Object sink;

  private Ordeals() {}

  public static void main(String[] args) throws Exception {
    for (String ordeal : args) {
      int count = Integer.parseInt(ordeal.substring(ordeal.indexOf('=') + 1));
      String name = ordeal.substring(0, ordeal.indexOf('='));
      done.set(0);
      undergo(name, count);
      System.out.println(name + "=" + done.get());
    }
    Crowds.exitAmidAllocation();
  }

  private static void undergo(String name, int count) throws Exception {
    switch (name) {
      case "virtual":
        Crowds.virtualThreads(count);
        break;
      case "platform":
        Crowds.platformThreads(count);
        break;
      case "native":
        NativeThreads.run(count);
        break;
      case "overflow":
        Overflows.run(count);
        break;
      case "full":
        // Parallel and Shenandoah would run a full collection for each of the last small objects.
        FullHeap.recover(count, 100, FullHeap.LONGEST);
        done.set(count);
        break;
      default:
        throw new IllegalArgumentException(name);
    }
  }

  /** The first act of a new thread. It makes one long[], so that those can be counted. */
  static void work() {
    LOCAL.get()[0]++;
    sink = new long[2];
    done.incrementAndGet();
  }
}
