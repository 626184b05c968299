package dev.tenure.recorder.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypeNamesTest {
  @ParameterizedTest
  @CsvSource({
    "[B, byte[]",
    "[[J, long[][]",
    "[[Ljava.util.Map$Entry;, java.util.Map$Entry[][]",
    "Lamp, Lamp",
    "a.B$$Lambda$14/0x0000000800c03000, a.B$$Lambda",
    "a.B$$Lambda$14+0x0000000800c03000.12, a.B$$Lambda",
    "a.Hidden/0x0000000800c03000, a.Hidden"
  })
  void spellsTypesAsSourceDoes(String name, String spelled) {
    assertThat(TypeNames.of(name)).isEqualTo(spelled);
  }
}
