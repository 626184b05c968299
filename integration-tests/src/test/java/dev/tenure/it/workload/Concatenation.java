package dev.tenure.it.workload;

import dev.tenure.it.portable.Disguises;

/** Joins strings as javac does from Java 9 on, through method handles. */
public final class Concatenation {
  private Concatenation() {}

  static Object concatenate(int round) {
    return "round " + round + " of many";
  }

  public static void main(String[] args) throws Exception {
    Disguises.measure("concatenate", Integer.parseInt(args[0]), Concatenation::concatenate);
  }
}
