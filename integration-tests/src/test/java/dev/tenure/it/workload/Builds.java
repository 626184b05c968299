package dev.tenure.it.workload;

import com.sun.tools.javac.Main;

/** Runs javac three times with the same arguments, as a build daemon would. */
public final class Builds {
  private Builds() {}

  public static void main(String[] args) {
    for (int build = 0; build < 3; build++) {
      System.out.println("status " + Main.compile(args));
    }
  }
}
