package dev.tenure.it.portable;

import org.jspecify.annotations.Nullable;

/**
 * Reaches one site in four ways, 100, 200, 300 and 400 times. They differ in one frame, far from
 * the top of the stack: by its line alone, or by its class alone.
 */
public final class Callers {
  private static final int DEPTH = 40;

  static volatile @Nullable Object sink;

  private static final class Left implements Runnable {
    @Override
    public void run() {
      make(DEPTH);
    }
  }

  private static final class Right implements Runnable {
    @Override
    public void run() {
      make(DEPTH);
    }
  }

  private Callers() {}

  static void make(int depth) {
    if (depth == 0) {
      sink = new long[1];
    } else {
      make(depth - 1);
    }
  }

  public static void main(String[] args) {
    Runnable[] twins = {new Left(), new Right()};
    for (int i = 0; i < 1000; i++) {
      int turn = i % 10;
      if (turn < 1) {
        make(DEPTH);
      } else if (turn < 3) {
        make(DEPTH);
      } else {
        twins[turn < 6 ? 0 : 1].run();
      }
    }
  }
}
