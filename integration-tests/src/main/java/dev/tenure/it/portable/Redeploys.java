package dev.tenure.it.portable;

import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * For 13 s, makes two class loaders a second and some finalizable objects, with a collection every
 * 2 s. Its argument says what becomes of them.
 */
public final class Redeploys {
  static final Deque<Object> LOADERS = new ArrayDeque<>();
  static volatile @Nullable Object resource;

  static final class Resource {
    final boolean slow;

    Resource(boolean slow) {
      this.slow = slow;
    }

    @Override
    @SuppressWarnings({"deprecation", "removal", "Finalize"})
    protected void finalize() throws InterruptedException {
      Thread.sleep(slow ? 100 : 0);
    }
  }

  private Redeploys() {}

  public static void main(String[] args) throws InterruptedException, IOException {
    boolean leaks = args[0].equals("leaks");
    boolean half = args[0].equals("leaks-half");
    // A burst at start-up is no habit.
    acquire(500, false);
    for (int tick = 0; tick < 26; tick++) {
      deploy();
      if (half) {
        deploy();
        LOADERS.removeLast();
      } else if (leaks) {
        acquire(300, true);
      } else if (LOADERS.size() > 5) {
        LOADERS.removeFirst();
        openFiles();
      }
      if (tick % 4 == 1) {
        System.gc();
      }
      Thread.sleep(500);
    }
  }

  private static void deploy() {
    LOADERS.add(new PluginLoader(null));
  }

  private static void acquire(int count, boolean slow) {
    for (int i = 0; i < count; i++) {
      resource = new Resource(slow);
    }
  }

  /** On JDK 8 each stream has a finalize method, which is not the program's fault. */
  private static void openFiles() throws IOException {
    for (int i = 0; i < 50; i++) {
      new FileOutputStream("scratch").close();
    }
  }
}
