package dev.tenure.it.bench.micro;

import dev.tenure.recorder.ring.Ring;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The ring at the recorder's size: in its usual state, and at its two worst. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@State(Scope.Benchmark)
public class RingBenchmark {
  private static final int CAPACITY = 8192;

  private final Ring<Object> empty = new Ring<>(CAPACITY);
  private final Ring<Object> full = new Ring<>(CAPACITY);

  public RingBenchmark() {
    for (int i = 0; i < CAPACITY; i++) {
      full.offer(i);
    }
  }

  @Benchmark
  public Object offerAndPoll() {
    empty.offer(this);
    return empty.poll();
  }

  @Benchmark
  public Object pollEmpty() {
    return empty.poll();
  }

  @Benchmark
  public boolean offerToFull() {
    return full.offer(this);
  }
}
