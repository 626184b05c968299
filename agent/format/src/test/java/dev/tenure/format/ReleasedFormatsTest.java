package dev.tenure.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A real recording in each format that has been released. These files never change. */
class ReleasedFormatsTest {
  @ParameterizedTest
  @CsvSource({"1, 3, 205, 17, 66770784, 295063452", "2, 3, 66, 11, 20732416, 125326268"})
  void opensWhole(
      int format, int intervals, int stacks, int events, long promoted, double allocated)
      throws IOException {
    Example seen = Example.read(Path.of("src/test/resources/format-" + format + ".tenure"));

    assertThat(seen.ended).isTrue();
    assertThat(seen.intervals).isEqualTo(intervals);
    assertThat(seen.stacks).hasSize(stacks);
    assertThat(seen.events).hasSize(events);
    assertThat(seen.sum.get(Counter.PROMOTED_BYTES)).isEqualTo(promoted);
    assertThat(
            seen.sum.tallies().values().stream()
                .mapToDouble(tally -> tally.of(Measure.ALLOCATED).bytes())
                .sum())
        .isEqualTo(allocated);
  }
}
