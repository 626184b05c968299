package dev.tenure.it.portable.ordeal;

import com.sun.jna.Callback;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import org.jspecify.annotations.Nullable;

/** Threads that C starts. Each attaches to the JVM, which runs Java before its Thread is whole. */
final class NativeThreads {
  private static final int AT_ONCE = 10;

  /** What a thread runs. */
  public interface Start extends Callback {
    @Nullable Pointer invoke(@Nullable Pointer argument);
  }

  /** From the C library. */
  public interface Pthreads extends Library {
    int pthread_create(
        PointerByReference thread,
        @Nullable Pointer attributes,
        Start start,
        @Nullable Pointer argument);

    int pthread_join(Pointer thread, @Nullable Pointer result);
  }

  @SuppressWarnings("UnnecessaryLambda") // Its native stub lasts only as long as this object.
  private static final Start START =
      argument -> {
        Ordeals.work();
        return null;
      };

  private NativeThreads() {}

  static void run(int count) {
    Pthreads pthreads = Native.load("pthread", Pthreads.class);
    for (int started = 0; started < count; started += AT_ONCE) {
      PointerByReference[] threads = new PointerByReference[AT_ONCE];
      for (int i = 0; i < AT_ONCE; i++) {
        threads[i] = new PointerByReference();
        if (pthreads.pthread_create(threads[i], null, START, null) != 0) {
          throw new IllegalStateException("no native thread");
        }
      }
      for (PointerByReference thread : threads) {
        pthreads.pthread_join(thread.getValue(), null);
      }
    }
  }
}
