package dev.tenure.recorder.lifetime;

import dev.tenure.recorder.hotspot.Internals;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;

/**
 * Points out a followed object in a heap dump, which leaves out weak handles. The reader of the
 * dump knows this class and its fields by name, and follows no path through it.
 */
final class Mark {
  final String subject;
  final int rank;
  final long sizeBytes;
  final double weight;
  final Reference<Object> reference;

  Mark(String subject, int rank, Object object, long sizeBytes, double weight) {
    this.subject = subject;
    this.rank = rank;
    this.sizeBytes = sizeBytes;
    this.weight = weight;
    // Only a phantom still finds an object that awaits finalization. On JDK 8 it would keep a dead
    // one, which the recording would then count as live.
    reference =
        Internals.JDK > 8 ? new PhantomReference<>(object, null) : new WeakReference<>(object);
  }
}
