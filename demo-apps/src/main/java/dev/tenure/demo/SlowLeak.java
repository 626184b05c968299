package dev.tenure.demo;

import java.util.ArrayList;
import java.util.List;

/**
 * Registers 50 listeners a second and never removes one, beside 100 MB a second of garbage.
 *
 * <p>Watch the live count: the listeners are far too small to show in any total, but none dies.
 */
public final class SlowLeak {
  static final List<Listener> LISTENERS = new ArrayList<>();

  static final class Listener {
    final long id;

    Listener(long id) {
      this.id = id;
    }
  }

  private SlowLeak() {}

  public static void main(String[] args) throws InterruptedException {
    Pace.forSeconds(
        14,
        tick -> {
          if (tick % 2 == 0) {
            subscribe(tick);
          }
          Pages.render(1000);
        });
    Pace.examineOld();
  }

  private static void subscribe(long id) {
    LISTENERS.add(new Listener(id));
  }
}
