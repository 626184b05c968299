package dev.tenure.it.portable;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** Short queues with a fast turnover. In the last, each dead node still leads to all later ones. */
public final class BusyQueue {
  static volatile @Nullable Object sink;

  static final class Node {
    final byte[] payload = new byte[200];
    @Nullable Node next;
  }

  private BusyQueue() {}

  /** Takes how many milliseconds to sleep in all. */
  public static void main(String[] args) throws InterruptedException {
    Queue<byte[]> concurrent = new ConcurrentLinkedQueue<>();
    Queue<byte[]> blocking = new LinkedBlockingQueue<>();
    Node tail = new Node();
    for (int tick = 0; tick < Integer.parseInt(args[0]); tick++) {
      for (int i = 0; i < 500; i++) {
        Node node = new Node();
        tail.next = node;
        tail = node;
        concurrent.add(node.payload);
        blocking.add(concurrent.remove());
        sink = blocking.remove();
      }
      Thread.sleep(1);
    }
  }
}
