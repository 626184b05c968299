package dev.tenure.recorder.loader;

import dev.tenure.recorder.loader.Groups.Group;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The loaders that are alive, by identity. Threads that define classes hold the application's
 * locks, so they take none here: each pushes onto the head of a chain. Only the recorder thread
 * unlinks.
 */
final class LoaderTable {
  /** At some 70 bytes each, where a loader itself takes kilobytes. */
  static final int MAX_LOADERS = 100_000;

  private static final class Entry extends WeakReference<ClassLoader> {
    static final AtomicIntegerFieldUpdater<Entry> CLASSES =
        AtomicIntegerFieldUpdater.newUpdater(Entry.class, "classes");
    static final AtomicLongFieldUpdater<Entry> BYTES =
        AtomicLongFieldUpdater.newUpdater(Entry.class, "bytes");

    final int hash;
    final Group group;
    volatile int classes;
    volatile long bytes;
    volatile @Nullable Entry next;

    Entry(ClassLoader loader, ReferenceQueue<ClassLoader> queue, Group group) {
      super(loader, queue);
      this.hash = System.identityHashCode(loader);
      this.group = group;
    }
  }

  private final Groups groups;
  private final AtomicReferenceArray<@Nullable Entry> chains = new AtomicReferenceArray<>(1024);
  private final ReferenceQueue<ClassLoader> collected = new ReferenceQueue<>();
  private final AtomicInteger size = new AtomicInteger();
  private volatile boolean overflowed;

  LoaderTable(Groups groups) {
    this.groups = groups;
  }

  void define(ClassLoader loader, String name, int bytes) {
    Entry entry = entryOf(loader);
    if (entry == null) {
      overflowed = true;
      return;
    }
    Entry.CLASSES.incrementAndGet(entry);
    Entry.BYTES.addAndGet(entry, bytes);
    entry.group.define(name, bytes);
  }

  /** Null if the table is full. */
  private @Nullable Entry entryOf(ClassLoader loader) {
    int hash = System.identityHashCode(loader);
    while (true) {
      Entry head = chains.get(chainOf(hash));
      for (Entry entry = head; entry != null; entry = entry.next) {
        // The hash comes first: to get another loader would keep it through a concurrent marking.
        if (entry.hash == hash && entry.get() == loader) {
          return entry;
        }
      }
      Group parent = size.get() < MAX_LOADERS ? groupOf(loader.getParent()) : null;
      if (parent == null) {
        return null;
      }
      Entry fresh = new Entry(loader, collected, groups.of(parent, loader.getClass().getName()));
      fresh.next = head;
      if (chains.compareAndSet(chainOf(hash), head, fresh)) {
        size.incrementAndGet();
        fresh.group.seen.incrementAndGet();
        return fresh;
      }
      // Or it might yet be queued, and a loader counted as collected that was never counted.
      fresh.clear();
    }
  }

  private @Nullable Group groupOf(@Nullable ClassLoader loader) {
    if (loader == null) {
      return groups.boot;
    }
    Entry entry = entryOf(loader);
    return entry == null ? null : entry.group;
  }

  private int chainOf(int hash) {
    return hash & (chains.length() - 1);
  }

  void forgetCollected() {
    for (Entry dead; (dead = (Entry) collected.poll()) != null; ) {
      unlink(dead);
      size.decrementAndGet();
      dead.group.collected.incrementAndGet();
      dead.group.classes.addAndGet(-dead.classes);
      dead.group.classFileBytes.addAndGet(-dead.bytes);
    }
  }

  /** The entry keeps its own link, for a thread that is just passing through it. */
  private void unlink(Entry dead) {
    if (chains.compareAndSet(chainOf(dead.hash), dead, dead.next)) {
      return;
    }
    for (Entry entry = chains.get(chainOf(dead.hash)); entry != null; entry = entry.next) {
      if (entry.next == dead) {
        entry.next = dead.next;
      }
    }
  }

  boolean overflowed() {
    return overflowed;
  }
}
