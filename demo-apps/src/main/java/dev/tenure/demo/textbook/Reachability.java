package dev.tenure.demo.textbook;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Drops two objects that refer to each other, and then, twice, one that saves itself in finalize.
 *
 * <p>Watch which of them a collection takes.
 */
public final class Reachability {
  private static final long PATIENCE_SECONDS = 10;
  private static final String COLLECTED = "both are collected";
  private static final String ONCE = "it survives the first collection, and not the second";

  private static final Semaphore FINALIZED = new Semaphore(0);
  static volatile @Nullable Object root;

  static final class Link {
    @Nullable Link other;
  }

  static final class Phoenix {
    @Override
    @SuppressWarnings({"deprecation", "removal", "Finalize"})
    protected void finalize() {
      root = this;
      FINALIZED.release();
    }
  }

  private Reachability() {}

  public static void main(String[] args) throws InterruptedException {
    Lesson.tell(
        "Two objects that refer to each other, and that nothing else refers to",
        COLLECTED,
        "the collector traces from roots, and counts no references",
        cycle());
    Lesson.tell(
        "An object that stores itself in a static field when it is finalized",
        ONCE,
        "the VM calls finalize once at most",
        revival());
  }

  private static String cycle() {
    WeakReference<Link> first = makeCycle();
    System.gc();
    if (first.get() == null) {
      return "they are collected while still in use";
    }
    root = null;
    System.gc();
    return first.get() == null ? COLLECTED : "they are kept";
  }

  private static WeakReference<Link> makeCycle() {
    Link first = new Link();
    first.other = new Link();
    first.other.other = first;
    root = first;
    return new WeakReference<>(first);
  }

  private static String revival() throws InterruptedException {
    root = new Phoenix();
    // Unlike a weak reference, it is queued only when the object is past saving.
    ReferenceQueue<Object> gone = new ReferenceQueue<>();
    PhantomReference<Object> ghost = new PhantomReference<>(root, gone);

    root = null;
    System.gc();
    if (!FINALIZED.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS) || gone.poll() != null) {
      return "it is not finalized";
    }
    root = null;
    // The finalizer thread holds it until finalize has returned.
    for (int tries = 0; tries < 10 * PATIENCE_SECONDS && root == null; tries++) {
      System.gc();
      if (ghost.equals(gone.remove(100))) {
        return ONCE;
      }
    }
    return "it survives both collections";
  }
}
