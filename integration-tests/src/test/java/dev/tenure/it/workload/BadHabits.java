package dev.tenure.it.workload;

import java.util.ArrayList;
import java.util.List;

/** Leaks class loaders, makes objects with finalizers, and calls System.gc() every two seconds. */
public final class BadHabits {
  static final List<ClassLoader> PLUGINS = new ArrayList<>();
  static Object resource;

  static final class Plugin extends ClassLoader {}

  static final class Resource {
    static int released;

    @Override
    @SuppressWarnings({"deprecation", "removal", "Finalize"})
    protected void finalize() {
      released++;
    }
  }

  private BadHabits() {}

  public static void main(String[] args) throws InterruptedException {
    Ticks.forSeconds(
        14,
        tick -> {
          deploy();
          acquire();
          if (tick % 200 == 199) {
            System.gc();
          }
        });
  }

  private static void deploy() {
    PLUGINS.add(new Plugin());
  }

  private static void acquire() {
    for (int i = 0; i < 10; i++) {
      resource = new Resource();
    }
  }
}
