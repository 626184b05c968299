package dev.tenure.it.portable;

import org.jspecify.annotations.Nullable;

/** Arrays that are humongous on G1 and die at once, among enough garbage for young collections. */
public final class Buffers {
  static volatile @Nullable Object sink;

  private Buffers() {}

  static void large() {
    sink = new byte[2 << 20];
  }

  public static void main(String[] args) {
    for (int round = 0; round < 300; round++) {
      large();
      for (int i = 0; i < 4000; i++) {
        sink = new byte[1000];
      }
    }
  }
}
