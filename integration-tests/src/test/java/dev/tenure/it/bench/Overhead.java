package dev.tenure.it.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** The logarithm of a ratio of costs, with what is needed for its interval. */
record Overhead(double logRatio, double variance, double degreesOfFreedom) {
  /**
   * Compares a contender with the first, from {@code costs[heat][contender]}.
   *
   * <p>The unit of chance is the JVM, since JIT luck stays with it through all its turns. A few
   * JVMs say little about their own spread, so that is pooled over the contenders, after removing
   * the drift that each heat shares: a two-way analysis of variance.
   */
  static Overhead of(double[][] costs, int contender) {
    double[][] logs =
        Stream.of(costs)
            .map(heat -> IntStream.range(0, heat.length).mapToDouble(i -> Math.log(heat[i])))
            .map(DoubleStream::toArray)
            .toArray(double[][]::new);
    double[] means =
        IntStream.range(0, logs[0].length)
            .mapToDouble(i -> Stream.of(logs).mapToDouble(heat -> heat[i]).sum() / logs.length)
            .toArray();
    double squares = 0;
    for (double[] heat : logs) {
      double drift = StatUtils.meanDifference(heat, means);
      for (int i = 0; i < heat.length; i++) {
        squares += Math.pow(heat[i] - means[i] - drift, 2);
      }
    }
    int freedom = (logs.length - 1) * (means.length - 1);
    return new Overhead(means[contender] - means[0], 2 * squares / freedom / logs.length, freedom);
  }

  /** Degrees of freedom are Welch and Satterthwaite's. */
  static Overhead geometricMean(List<Overhead> parts) {
    double logs = 0;
    double variances = 0;
    double spread = 0;
    for (Overhead part : parts) {
      logs += part.logRatio;
      variances += part.variance;
      spread += part.variance * part.variance / part.degreesOfFreedom;
    }
    int count = parts.size();
    return new Overhead(logs / count, variances / count / count, variances * variances / spread);
  }

  /** A percentage and its 95% interval, which a single heat cannot give. */
  @Override
  public String toString() {
    String estimate = String.format(Locale.ROOT, "%+.1f%%", percent(logRatio));
    if (!(degreesOfFreedom > 0)) {
      return estimate;
    }
    double margin =
        new TDistribution(degreesOfFreedom).inverseCumulativeProbability(0.975)
            * Math.sqrt(variance);
    return String.format(
        Locale.ROOT,
        "%s (%+.0f to %+.0f)",
        estimate,
        percent(logRatio - margin),
        percent(logRatio + margin));
  }

  private static double percent(double logRatio) {
    return 100 * Math.expm1(logRatio);
  }
}
