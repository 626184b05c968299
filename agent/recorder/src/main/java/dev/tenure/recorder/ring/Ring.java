package dev.tenure.recorder.ring;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A bounded, wait-free buffer for many producers and one consumer.
 *
 * <p>The slots are the only truth: one compare-and-set both claims a slot and publishes its item. A
 * producer that stops for ever has therefore either delivered or done nothing, and holds up nobody.
 * The two positions only say where a search starts, and a search goes once round if it must.
 *
 * <p>Items from a lone producer come out in order. Racing producers may overtake each other.
 */
public final class Ring<T> {
  private final AtomicReferenceArray<@Nullable T> slots;
  private final int mask;

  /** Producers race to write this. A stale value costs a longer search and nothing else. */
  private volatile int nextFree;

  /**
   * Never less than the number of items, so zero spares the consumer its search. A producer that
   * stops for ever leaves it too high, which costs those searches and nothing else.
   */
  private final AtomicInteger mostItems = new AtomicInteger();

  /** The consumer's alone. */
  private int nextTaken;

  public Ring(int capacity) {
    if (capacity <= 0 || Integer.bitCount(capacity) != 1) {
      throw new IllegalArgumentException("capacity must be a power of two: " + capacity);
    }
    slots = new AtomicReferenceArray<>(capacity);
    mask = capacity - 1;
    // From JDK 9 the first use of each operation links a VarHandle, which allocates and loads
    // classes. That must not happen on an application thread.
    slots.compareAndSet(0, slots.get(0), null);
    mostItems.incrementAndGet();
    mostItems.decrementAndGet();
  }

  /** Adds the item, or returns false if it found every slot taken. Any thread may call this. */
  public boolean offer(T item) {
    mostItems.incrementAndGet();
    int start = nextFree;
    for (int step = 0; step <= mask; step++) {
      int slot = (start + step) & mask;
      if (slots.get(slot) == null && slots.compareAndSet(slot, null, item)) {
        nextFree = slot + 1;
        return true;
      }
    }
    mostItems.decrementAndGet();
    return false;
  }

  /** Removes an item, or returns null if there was none when the call began. One thread only. */
  public @Nullable T poll() {
    if (mostItems.get() == 0) {
      return null;
    }
    for (int step = 0; step <= mask; step++) {
      int slot = (nextTaken + step) & mask;
      T item = slots.get(slot);
      if (item != null) {
        slots.set(slot, null);
        nextTaken = slot + 1;
        mostItems.decrementAndGet();
        return item;
      }
    }
    return null;
  }
}
