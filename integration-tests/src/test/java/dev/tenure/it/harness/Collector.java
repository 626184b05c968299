package dev.tenure.it.harness;

import java.util.List;

/** HotSpot's collectors, and the JDKs that have each. */
public enum Collector {
  SERIAL(8, "-XX:+UseSerialGC"),
  PARALLEL(8, "-XX:+UseParallelGC"),
  CMS(8, "-XX:+UseConcMarkSweepGC"),
  G1(8, "-XX:+UseG1GC"),
  /** Only some vendors build it into JDK 8 and 11. */
  SHENANDOAH(17, "-XX:+UseShenandoahGC"),
  GENERATIONAL_SHENANDOAH(25, "-XX:+UseShenandoahGC", "-XX:ShenandoahGCMode=generational"),
  ZGC(11, "-XX:+UnlockExperimentalVMOptions", "-XX:+UseZGC"),
  GENERATIONAL_ZGC(21, "-XX:+UseZGC"),
  /** It otherwise gives advice on stdout, and ends the JVM when the heap is full. */
  EPSILON(11, "-XX:+UnlockExperimentalVMOptions", "-XX:+UseEpsilonGC", "-Xlog:gc*=off:stdout");

  /** Those that age objects by copying them, and are in every JDK. */
  public static final List<Collector> COPYING = List.of(SERIAL, PARALLEL, G1);

  private final int firstJdk;
  private final String flags;

  Collector(int firstJdk, String... flags) {
    this.firstJdk = firstJdk;
    this.flags = String.join(" ", flags);
  }

  public boolean existsOn(Jdk jdk) {
    int lastJdk =
        switch (this) {
          case CMS -> 13;
          case ZGC -> 23;
          default -> Integer.MAX_VALUE;
        };
    return firstJdk <= jdk.feature() && jdk.feature() <= lastJdk;
  }

  String[] flagsOn(Jdk jdk) {
    boolean optIn = this == GENERATIONAL_ZGC && jdk.feature() < 23;
    return (flags + (optIn ? " -XX:+ZGenerational" : "")).split(" ");
  }
}
