package dev.tenure.it.portable;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Fills the area named by its first argument. With "recovers" it lets go and carries on. */
public final class RunsOut {
  static final List<Object> DECOYS = new ArrayList<>();
  static List<Object> kept = new ArrayList<>();

  private RunsOut() {}

  public static void main(String[] args) throws InterruptedException {
    boolean recovers = args[1].equals("recovers");
    decoy();
    try {
      for (int i = 0; ; i++) {
        fill(args[0]);
        if (i % 20 == 0) {
          Thread.sleep(1);
        }
      }
    } catch (OutOfMemoryError e) {
      if (!recovers) {
        throw e;
      }
      kept.clear();
      System.gc();
      System.out.println(e.getMessage());
    }
  }

  /** Holds a little of each area, and is not to blame. */
  private static void decoy() {
    DECOYS.add(new byte[400_000]);
    DECOYS.add(ByteBuffer.allocateDirect(1000));
  }

  private static void fill(String area) {
    switch (area) {
      case "heap":
        hoard(4000);
        break;
      case "large":
        hoard(600_000);
        break;
      case "direct":
        buffer();
        break;
      case "threads":
        // No system has room for this stack, so the test needs no limit of its own.
        new Thread(null, () -> {}, "vast", 1L << 50).start();
        break;
      default:
        deploy();
    }
  }

  private static void hoard(int bytes) {
    kept.add(new byte[bytes]);
  }

  private static void buffer() {
    kept.add(ByteBuffer.allocateDirect(4096));
  }

  private static void deploy() {
    kept.add(new PluginLoader(null));
  }
}
