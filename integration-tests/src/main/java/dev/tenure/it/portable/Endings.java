package dev.tenure.it.portable;

import java.io.IOException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Ends in the way that it is told to, with a shutdown hook of its own that allocates. */
public final class Endings {
  public static final int HALT_STATUS = 7;
  static volatile @Nullable Object sink;

  private Endings() {}

  public static void main(String[] args) throws IOException {
    Runtime.getRuntime().addShutdownHook(new Thread(Endings::allocate));
    allocate();
    switch (args[0]) {
      case "return":
        break;
      case "interrupted":
        Thread.currentThread().interrupt();
        System.exit(0);
        break;
      case "halt":
        Runtime.getRuntime().halt(HALT_STATUS);
        break;
      case "sweep":
        interruptEveryThread();
        break;
      default:
        System.out.println("ready");
        sink = System.in.read();
    }
  }

  /** As some frameworks do to end what they take for their own. */
  private static void interruptEveryThread() {
    for (long end = System.nanoTime() + 1_500_000_000; System.nanoTime() < end; ) {
      Thread.getAllStackTraces().keySet().forEach(Thread::interrupt);
      Thread.interrupted();
      LockSupport.parkNanos(5_000_000);
    }
  }

  private static void allocate() {
    for (int i = 0; i < 1_000_000; i++) {
      sink = new byte[64];
    }
  }
}
