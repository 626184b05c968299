package dev.tenure.it.harness;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Annotations that stand in for {@code @Test} and repeat a test across VMs. */
public final class Matrix {
  private Matrix() {}

  /** For a test that takes a {@link Jdk}. */
  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.tenure.it.harness.Jdk#all")
  public @interface OnEveryJdk {}

  /** For a test that takes a {@link Jdk} and a {@link Collector}. */
  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}, {1}")
  @MethodSource("dev.tenure.it.harness.Matrix#jdksAndCollectors")
  public @interface OnEveryJdkAndCollector {}

  public static Stream<Arguments> jdksAndCollectors() {
    return Jdk.all().stream()
        .flatMap(jdk -> Stream.of(Collector.values()).map(gc -> Arguments.of(jdk, gc)));
  }
}
