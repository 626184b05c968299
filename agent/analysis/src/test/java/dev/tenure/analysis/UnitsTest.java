package dev.tenure.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0 B",
    "999, 999 B",
    "1023, 1 KB",
    "1536, 1.5 KB",
    "10475274, 10 MB",
    "5e12, 4.5 TB"
  })
  void bytes(double bytes, String text) {
    assertThat(Units.bytes(bytes)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"0.25, 0.25 ms", "999.7, 1 s", "20049, 20 s", "150000, 2.5 min", "86400000, 24 h"})
  void time(double millis, String text) {
    assertThat(Units.time(millis)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"0, 0%", "0.00001, <0.1%", "0.026, 2.6%", "0.998, >99%", "1, 100%", "1.04, 104%"})
  void percent(double share, String text) {
    assertThat(Units.percent(share)).isEqualTo(text);
  }
}
