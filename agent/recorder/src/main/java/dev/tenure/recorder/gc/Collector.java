package dev.tenure.recorder.gc;

/** What differs between the collectors that Tenure understands. */
public enum Collector {
  SERIAL(
      "Serial",
      "Copy",
      "MarkSweepCompact",
      "Eden Space",
      "Survivor Space",
      "Tenured Gen",
      Shape.YOUNG_FIRST),
  PARALLEL(
      "Parallel",
      "PS Scavenge",
      "PS MarkSweep",
      "PS Eden Space",
      "PS Survivor Space",
      "PS Old Gen",
      Shape.OLD_FIRST),
  G1(
      "G1",
      "G1 Young Generation",
      "G1 Old Generation",
      "G1 Eden Space",
      "G1 Survivor Space",
      "G1 Old Gen",
      Shape.REGIONS);

  /** How the generations lie in the heap's addresses. */
  enum Shape {
    YOUNG_FIRST,
    OLD_FIRST,
    REGIONS
  }

  public final String label;
  final String youngBean;
  final String fullBean;
  final String edenPool;
  final String survivorPool;
  final String oldPool;
  final Shape shape;

  Collector(
      String label,
      String youngBean,
      String fullBean,
      String edenPool,
      String survivorPool,
      String oldPool,
      Shape shape) {
    this.label = label;
    this.youngBean = youngBean;
    this.fullBean = fullBean;
    this.edenPool = edenPool;
    this.survivorPool = survivorPool;
    this.oldPool = oldPool;
    this.shape = shape;
  }

  /** Whether the published threshold is the one just used. The others publish the next one's. */
  public boolean publishesUsedThreshold() {
    return this == G1;
  }

  /** Whether it marks concurrently, and frees old space in young collections. */
  boolean collectsOldPiecemeal() {
    return this == G1;
  }
}
