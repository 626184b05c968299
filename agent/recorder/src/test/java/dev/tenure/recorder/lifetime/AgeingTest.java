package dev.tenure.recorder.lifetime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.recorder.gc.Layout.Place;
import dev.tenure.recorder.hotspot.Handles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgeingTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      # before, now, collections, place, copies, promoted
      0, 1, 1, UNKNOWN, 1, false
      0, 0, 1, UNKNOWN, 0, true
      2, 4, 5, UNKNOWN, 2, true
      # A failed evacuation resets the age.
      3, 0, 1, UNKNOWN, 0, true
      # The age stops at 15, and the address still tells.
      15, 15, 2, YOUNG, 2, false
      # A lock hides the age, so promotion is taken to have come at the threshold, 6.
      1, -1, 9, OLD, 5, true
      1, -1, 15, UNKNOWN, 5, true
      """)
  void creditsCopiesAndPromotion(
      int before, int now, int collections, Place place, int copies, boolean promoted) {
    Ageing ageing = new Ageing(before, now, collections, place, 6);

    assertThat(ageing.known).isTrue();
    assertThat(ageing.copies).isEqualTo(copies);
    assertThat(ageing.promoted).isEqualTo(promoted);
  }

  @Test
  void aLockedObjectThatMayBeAnywhereWaits() {
    assertThat(new Ageing(1, Handles.UNREADABLE, 2, Place.UNKNOWN, 6).known).isFalse();
  }
}
