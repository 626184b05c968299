package dev.tenure.recorder.retire;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BalanceTest {
  private static final double LUKEWARM = 5e6;
  private static final double HOT = 100e6;

  private static double toRepay(long seconds, long compileSeconds) {
    return new Balance(1000 * seconds, 0, 0, 0, 1000 * compileSeconds).objectsPerSecondToRepay();
  }

  @Test
  void aLargeProgramThatHasJustBeenCompiledKeepsItsLukewarmProbesForMinutes() {
    assertThat(toRepay(15, 10)).isGreaterThan(LUKEWARM);
    assertThat(toRepay(300, 10)).isGreaterThan(LUKEWARM);
    assertThat(toRepay(600, 10)).isLessThan(LUKEWARM);
  }

  @Test
  void aHotLoopInASmallProgramRepaysAtOnce() {
    assertThat(toRepay(3, 1)).isLessThan(HOT);
  }
}
