package dev.tenure.recorder;

import dev.tenure.format.Counter;
import dev.tenure.format.Interval;
import java.util.concurrent.atomic.AtomicLong;

/** Keeps the collections that Tenure's user asked for from being blamed on the application. */
final class OwnCollections {
  private final AtomicLong expected = new AtomicLong();

  /** For any thread, before it causes one. */
  void expectOne() {
    expected.incrementAndGet();
  }

  void takeFrom(Interval interval) {
    long own = Math.min(expected.get(), interval.get(Counter.EXPLICIT_COLLECTIONS));
    expected.addAndGet(-own);
    interval.add(Counter.EXPLICIT_COLLECTIONS, -own);
  }
}
