package dev.tenure.analysis;

import dev.tenure.format.Frame;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;

/** One site of a {@link Simulation}. Times are in seconds. */
public final class Allocator {
  public static final double FOREVER = Double.POSITIVE_INFINITY;

  final List<Frame> frames;
  String type = "byte[]";
  long sizeBytes = 1024;
  DoubleUnaryOperator perSecond = time -> 1000;
  ToDoubleBiFunction<Double, Random> lifetime = (birth, random) -> 0;
  double probability = 0.05;

  /** Frames as {@code pkg.Class.method:line}, innermost first. */
  public Allocator(String... frames) {
    this.frames = Stream.of(frames).map(Allocator::frame).toList();
  }

  private static Frame frame(String text) {
    int dot = text.lastIndexOf('.');
    int colon = text.lastIndexOf(':');
    return new Frame(
        text.substring(0, dot),
        text.substring(dot + 1, colon),
        Integer.parseInt(text.substring(colon + 1)));
  }

  public Allocator of(String type, long sizeBytes) {
    this.type = type;
    this.sizeBytes = sizeBytes;
    return this;
  }

  public Allocator perSecond(double objects) {
    return perSecond(time -> objects);
  }

  public Allocator perSecond(DoubleUnaryOperator objectsAtTime) {
    perSecond = objectsAtTime;
    return this;
  }

  public Allocator living(double seconds) {
    return living((birth, random) -> seconds);
  }

  public Allocator living(ToDoubleBiFunction<Double, Random> secondsByBirth) {
    lifetime = secondsByBirth;
    return this;
  }

  public Allocator sampled(double probability) {
    this.probability = probability;
    return this;
  }
}
