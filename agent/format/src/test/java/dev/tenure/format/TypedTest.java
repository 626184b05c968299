package dev.tenure.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TypedTest {
  @Test
  void aSizeMayBeSpelledInManyWays() {
    assertThat(
            Stream.of("1536k", "1.5M", "1.5 MB", "1536KiB", "1.5mi", " 1.5 m bytes")
                .map(Typed::size))
        .containsOnly(1536L << 10);
  }

  @Test
  void onlyARateMayLeaveOutTheUnit() {
    assertThat(Stream.of("64", "64 bytes", "m", "-1m", "1m/s", "").map(Typed::size))
        .containsOnlyNulls();
    assertThat(Typed.bytes("64 bytes")).isEqualTo(64);
  }
}
