package dev.tenure.it.bench.micro;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** One small allocation, with no probe, a live one and a retired one. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 8, time = 1)
@Measurement(iterations = 4, time = 1)
public class ProbeBenchmark {
  private static final String AGENT =
      "-javaagent:../target/tenure.jar=quiet,file=target/jmh-%p.tenure";

  record Point(int x, int y) {}

  @Benchmark
  @Fork(1)
  public Object noAgent() {
    return new Point(1, 2);
  }

  @Benchmark
  @Fork(value = 1, jvmArgsAppend = AGENT + ",retire=off")
  public Object live() {
    return new Point(1, 2);
  }

  @Benchmark
  @Fork(value = 1, jvmArgsAppend = AGENT)
  public Object byDefault() {
    return new Point(1, 2);
  }
}
