package dev.tenure.it.harness;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Annotations that stand in for {@code @Test} and repeat a test across VMs. The test takes a {@link
 * Jdk}, and then a {@link Collector} if the name has one. Every JDK can run the programs in {@code
 * dev.tenure.it.portable}.
 */
public final class Matrix {
  private Matrix() {}

  /** See {@link Jdk#all}. */
  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.tenure.it.harness.Jdk#all")
  public @interface OnEveryJdk {}

  /** See {@link Jdk#recent}. */
  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.tenure.it.harness.Jdk#recent")
  public @interface OnRecentJdks {}

  /** For a test that is too slow for every JDK. A plain build still runs it on its own. */
  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.tenure.it.harness.Matrix#oldestAndNewest")
  public @interface OnOldestAndNewest {}

  /** Every pair that exists: 30 on all five JDKs. */
  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}, {1}")
  @MethodSource("dev.tenure.it.harness.Matrix#everyPair")
  public @interface OnEveryJdkAndCollector {}

  /** Each collector once, on the newest JDK that has it. */
  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}, {1}")
  @MethodSource("dev.tenure.it.harness.Matrix#newestPairs")
  public @interface OnEveryCollector {}

  /** Serial, Parallel and G1. */
  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}, {1}")
  @MethodSource("dev.tenure.it.harness.Matrix#recentCopyingPairs")
  public @interface OnRecentJdksAndCopyingCollectors {}

  public static Stream<Jdk> oldestAndNewest() {
    List<Jdk> all = Jdk.all();
    return Stream.of(all.get(0), all.get(all.size() - 1)).distinct();
  }

  public static Stream<Arguments> everyPair() {
    return pairs(Jdk.all(), List.of(Collector.values()));
  }

  public static Stream<Arguments> newestPairs() {
    return Stream.of(Collector.values())
        .flatMap(gc -> pairs(Jdk.all(), List.of(gc)).reduce((older, newer) -> newer).stream());
  }

  public static Stream<Arguments> recentCopyingPairs() {
    return pairs(Jdk.recent(), Collector.COPYING);
  }

  private static Stream<Arguments> pairs(List<Jdk> jdks, List<Collector> collectors) {
    return jdks.stream()
        .flatMap(
            jdk ->
                collectors.stream()
                    .filter(gc -> gc.existsOn(jdk))
                    .map(gc -> Arguments.of(jdk, gc)));
  }
}
