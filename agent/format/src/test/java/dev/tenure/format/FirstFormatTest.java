package dev.tenure.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A real recording in format 1, which every later Tenure must open whole. Never regenerate it. */
class FirstFormatTest {
  @Test
  void opensWhole() throws IOException {
    Example seen = Example.read(Path.of("src/test/resources/format-1.tenure"));

    assertThat(seen.ended).isTrue();
    assertThat(seen.intervals).isEqualTo(3);
    assertThat(seen.stacks).hasSize(205);
    assertThat(seen.events).hasSize(17);
    assertThat(seen.sum.get(Counter.PROMOTED_BYTES)).isEqualTo(66_770_784);
    assertThat(
            seen.sum.tallies().values().stream()
                .mapToDouble(tally -> tally.of(Measure.ALLOCATED).bytes())
                .sum())
        .isEqualTo(295_063_452);
  }
}
