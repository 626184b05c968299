package dev.tenure.it.areas;

import dev.tenure.it.harness.Jdk;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** For a test that is too slow for every JDK. A plain build still runs it on its own. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest(name = "{0}")
@MethodSource("dev.tenure.it.areas.OnOldestAndNewest$Source#jdks")
@interface OnOldestAndNewest {
  final class Source {
    private Source() {}

    static Stream<Jdk> jdks() {
      List<Jdk> all = Jdk.all();
      return Stream.of(all.get(0), all.get(all.size() - 1)).distinct();
    }
  }
}
