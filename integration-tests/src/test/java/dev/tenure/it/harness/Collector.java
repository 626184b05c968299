package dev.tenure.it.harness;

/** The collectors that the tests cover. */
public enum Collector {
  SERIAL("-XX:+UseSerialGC"),
  PARALLEL("-XX:+UseParallelGC"),
  G1("-XX:+UseG1GC");

  private final String flag;

  Collector(String flag) {
    this.flag = flag;
  }

  public String flag() {
    return flag;
  }
}
