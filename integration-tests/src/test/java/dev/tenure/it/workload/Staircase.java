package dev.tenure.it.workload;

import java.util.ArrayList;
import java.util.List;
import jdk.test.whitebox.WhiteBox;

/**
 * Makes one array of 1 MB before each of seven young collections, and asks the VM where each is.
 */
public final class Staircase {
  public static final int MEGABYTE = 1 << 20;

  private Staircase() {}

  static Object make(int step) {
    return switch (step) {
      case 0 -> new byte[MEGABYTE];
      case 1 -> new short[MEGABYTE / 2];
      case 2 -> new char[MEGABYTE / 2];
      case 3 -> new int[MEGABYTE / 4];
      case 4 -> new float[MEGABYTE / 4];
      case 5 -> new long[MEGABYTE / 8];
      default -> new double[MEGABYTE / 8];
    };
  }

  /** Too large for eden, or for a region. */
  static Object makeHuge() {
    return new boolean[70 * MEGABYTE];
  }

  public static void main(String[] args) {
    WhiteBox vm = new WhiteBox();
    List<Object> kept = new ArrayList<>();
    System.gc();
    for (int step = 0; step < 7; step++) {
      kept.add(make(step));
      vm.youngGC();
    }
    for (Object object : kept) {
      Ledger.print(object.getClass(), "old", vm.isObjectInOldGen0(object) ? 1 : 0);
    }
    if (args.length > 0) {
      Ledger.print(boolean[].class, "old", vm.isObjectInOldGen0(makeHuge()) ? 1 : 0);
    }
  }
}
