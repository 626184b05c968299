package dev.tenure.it.portable;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/**
 * Takes known amounts of each area outside the heap when it reads a line, and gives up half its
 * loaders. It then waits for the end of its input.
 */
public final class Outside {
  public static final int THREADS = 10;
  public static final int STACK_BYTES = 3 << 20;
  public static final int BUFFERS = 5;
  public static final int BUFFER_BYTES = 1 << 20;
  public static final int MAPPED_BYTES = 123_456;
  public static final int STRINGS = 50_000;
  public static final int LOADERS = 40;
  public static final int FINALIZABLE = 300;

  static final List<Object> KEPT = new ArrayList<>();
  static final CountDownLatch STUCK = new CountDownLatch(1);

  static final class Host extends ClassLoader {}

  static final class Stubborn {
    @Override
    @SuppressWarnings({"deprecation", "removal", "Finalize"})
    protected void finalize() {
      STUCK.countDown();
      idle();
    }
  }

  private Outside() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    System.out.println("started");
    System.in.read();
    startThreads();
    for (int i = 0; i < BUFFERS; i++) {
      KEPT.add(ByteBuffer.allocateDirect(BUFFER_BYTES));
    }
    try (RandomAccessFile file = new RandomAccessFile("mapped", "rw")) {
      KEPT.add(file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, MAPPED_BYTES));
    }
    for (int i = 0; i < STRINGS; i++) {
      KEPT.add(("name" + i).intern());
    }
    makeLoadersAndGarbage();
    System.gc();
    STUCK.await();
    System.out.println("taken");
    System.in.read();
  }

  private static void startThreads() {
    for (int i = 0; i < THREADS; i++) {
      Thread thread = new Thread(null, Outside::idle, "idle", i % 2 == 0 ? STACK_BYTES : 0);
      thread.setDaemon(true);
      thread.start();
    }
  }

  private static void makeLoadersAndGarbage() {
    Host host = new Host();
    List<Object> dropped = new ArrayList<>();
    for (int i = 0; i < 2 * LOADERS; i++) {
      (i % 2 == 0 ? KEPT : dropped).add(new PluginLoader(host));
    }
    for (int i = 0; i < FINALIZABLE; i++) {
      dropped.add(new Stubborn());
    }
  }

  private static void idle() {
    while (true) {
      LockSupport.park();
    }
  }
}
