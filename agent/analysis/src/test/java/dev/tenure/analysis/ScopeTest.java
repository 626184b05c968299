package dev.tenure.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ScopeTest {
  private final Simulation library =
      new Simulation(
          2,
          new Allocator("java.util.Arrays.copyOf:1", "org.lib.Parser.read:2", "com.shop.A.load:3"),
          new Allocator(
              "java.lang.String.<init>:4", "org.lib.Parser.read:2", "com.shopping.B.go:5"),
          new Allocator("java.util.HashMap.resize:6", "java.lang.Thread.run:7"));

  @Test
  void theInnermostFrameOutsideTheJdkIsBlamed() {
    assertThat(library.run(1).sites())
        .extracting(site -> site.frame() + " by " + site.callers().size())
        .containsExactlyInAnyOrder("org.lib.Parser.read:2 by 2", "java.util.HashMap.resize:6 by 1");
  }

  @Test
  void anAppIsBlamedBeforeTheLibraryThatItCalls() {
    assertThat(library.run(1, new Scope(0, Long.MAX_VALUE, List.of("com.shop"))).sites())
        .extracting(Site::method)
        .containsExactlyInAnyOrder(
            "com.shop.A.load", "org.lib.Parser.read", "java.util.HashMap.resize");
  }

  @Test
  void anAppThatNeverRanIsRefused() {
    assertThatThrownBy(() -> library.run(1, new Scope(0, Long.MAX_VALUE, List.of("com.shpo"))))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("com.shpo");
  }

  @Test
  void aStretchHasItsOwnFlowsButAllThatIsStillHeld() {
    Allocator kept = new Allocator("a.B.c:1").living(Allocator.FOREVER).sampled(1);
    Simulation simulation = new Simulation(10, kept).examinedAfter(second -> second == 7);
    Profile profile = simulation.run(1, new Scope(4000, 7000, List.of()));

    assertThat(profile.totals().millis()).isEqualTo(3000);
    assertThat(profile.sum(Quantity.ALLOCATED_OBJECTS)).isEqualTo(3000);
    assertThat(profile.sum(Quantity.LIVE_OBJECTS)).isEqualTo(7000);
    assertThat(simulation.run(1, new Scope(0, 6000, List.of())).oldExamined()).isFalse();
  }

  @Test
  void aStretchPastTheEndIsRefused() {
    assertThatThrownBy(() -> library.run(1, new Scope(5000, 9000, List.of())))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("from 0 to 2 s");
  }
}
