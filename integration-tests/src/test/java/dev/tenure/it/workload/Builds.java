package dev.tenure.it.workload;

import com.sun.tools.javac.Main;

/** Runs javac five times with the same arguments, as a build daemon would. */
public final class Builds {
  public static final int COUNT = 5;

  private Builds() {}

  public static void main(String[] args) {
    for (int build = 0; build < COUNT; build++) {
      System.out.println("status " + Main.compile(args));
    }
  }
}
