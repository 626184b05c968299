package dev.tenure.recorder.retire;

import java.util.function.ToDoubleFunction;

/**
 * A loop in place of a stream. The JDK's stream code is shared with the application, whose own
 * pipelines the JIT stops inlining once that code has met Tenure's lambdas too.
 */
final class Sums {
  private Sums() {}

  static <T> double of(Iterable<T> items, ToDoubleFunction<T> figure) {
    double sum = 0;
    for (T item : items) {
      sum += figure.applyAsDouble(item);
    }
    return sum;
  }
}
