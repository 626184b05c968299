package dev.tenure.recorder;

import dev.tenure.recorder.lifetime.Lifetimes;
import dev.tenure.recorder.retire.Survival;
import java.io.Closeable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the heap's accounts and the followed samples in step with one family of collectors. */
interface HeapWatch {
  /** Null if no object is followed. */
  default @Nullable Lifetimes lifetimes() {
    return null;
  }

  /**
   * From now on {@code events} gets, on the VM's thread, what must be passed to {@link #account}.
   * Returns what ends that.
   */
  default Closeable subscribe(long startEpochMillis, Consumer<Object> events) {
    return () -> {};
  }

  default void account(Object event) {}

  default boolean hasHeardOfAllCollections() {
    return true;
  }

  /**
   * Looks at the samples if a collection has run. The sooner, the more is known of each. Returns
   * whether one had.
   */
  default boolean sweep() {
    return false;
  }

  /** As of the last collection that both the VM and the samples have reported on. */
  default @Nullable Survival survival() {
    return null;
  }

  void closeInterval();

  /** Settles what is open, before the last interval closes. */
  default void finish() {}

  /** Frees every handle. */
  default void close() {}
}
