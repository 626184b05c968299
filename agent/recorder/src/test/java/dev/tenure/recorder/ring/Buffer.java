package dev.tenure.recorder.ring;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** The ring, and known offenders with the same shape, so that each check can be seen to fail. */
public interface Buffer {
  boolean offer(Integer item);

  Integer poll();

  default List<Integer> drain() {
    List<Integer> items = new ArrayList<>();
    for (Integer item = poll(); item != null; item = poll()) {
      items.add(item);
    }
    return items;
  }

  /** The ring itself. */
  final class Real implements Buffer {
    private final Ring<Integer> ring;

    public Real(int capacity) {
      ring = new Ring<>(capacity);
    }

    @Override
    public boolean offer(Integer item) {
      return ring.offer(item);
    }

    @Override
    public Integer poll() {
      return ring.poll();
    }
  }

  /** The textbook ring: a producer that stops after its claim hides all that comes later. */
  final class ClaimsThenPublishes implements Buffer {
    private final AtomicReferenceArray<Integer> slots;
    private final AtomicInteger tail = new AtomicInteger();
    private int head;

    public ClaimsThenPublishes(int capacity) {
      slots = new AtomicReferenceArray<>(capacity);
    }

    @Override
    public boolean offer(Integer item) {
      slots.set(tail.getAndIncrement() % slots.length(), item);
      return true;
    }

    @Override
    public Integer poll() {
      Integer item = slots.getAndSet(head % slots.length(), null);
      head += item == null ? 0 : 1;
      return item;
    }
  }

  /** Two producers may find the same free slot, and one item is then lost. */
  final class ChecksThenWrites implements Buffer {
    private final AtomicReferenceArray<Integer> slot = new AtomicReferenceArray<>(1);

    @Override
    public boolean offer(Integer item) {
      if (slot.get(0) != null) {
        return false;
      }
      slot.set(0, item);
      return true;
    }

    @Override
    public Integer poll() {
      return slot.getAndSet(0, null);
    }
  }

  /** Correct, but a producer that stops holds the lock. */
  final class Locks implements Buffer {
    private final Queue<Integer> items = new ArrayDeque<>();

    @Override
    public synchronized boolean offer(Integer item) {
      return items.offer(item);
    }

    @Override
    public synchronized Integer poll() {
      return items.poll();
    }
  }
}
