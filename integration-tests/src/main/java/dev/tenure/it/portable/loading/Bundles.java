package dev.tenure.it.portable.loading;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Loads, uses and drops many loaders, and says how many are left. It holds one as a control. */
public final class Bundles {
  public static final int COUNT = 1000;

  static final List<Runnable> held = new ArrayList<>();

  private Bundles() {}

  public static void main(String[] args) {
    List<WeakReference<Definer>> loaders = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) {
      loaders.add(use());
    }
    // A sample holds its class until the recorder has taken it.
    for (int tries = 0; tries < 100 && loaders.size() > 1; tries++) {
      LockSupport.parkNanos(50_000_000);
      System.gc();
      loaders.removeIf(loader -> loader.get() == null);
    }
    System.out.println(loaders.size() + " left");
  }

  private static WeakReference<Definer> use() {
    Definer loader = new Definer();
    Runnable plugin = loader.plugin();
    plugin.run();
    if (held.isEmpty()) {
      held.add(plugin);
    }
    return new WeakReference<>(loader);
  }
}
