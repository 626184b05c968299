package dev.tenure.analysis.tune;

import dev.tenure.analysis.Units;

/** What young collections do in a second, once the program has settled. */
public record Flows(double collections, double copiedBytes, double promotedBytes) {
  /** A collection that finds nothing alive takes about as long as copying this. */
  private static final double EMPTY_COLLECTION_BYTES = Units.MB;

  /** A promoted byte is copied now, and marked and moved again when old is collected. */
  private static final double PROMOTION_COST = 3;

  /** The length of one young pause, as bytes copied. Unlike a time, that is the same under load. */
  double pause() {
    return EMPTY_COLLECTION_BYTES + (copiedBytes + promotedBytes) / collections;
  }

  /** What collecting takes from the program, as bytes copied a second. */
  double work() {
    return EMPTY_COLLECTION_BYTES * collections + copiedBytes + PROMOTION_COST * promotedBytes;
  }

  Flows meanWith(Flows other) {
    return new Flows(
        (collections + other.collections) / 2,
        (copiedBytes + other.copiedBytes) / 2,
        (promotedBytes + other.promotedBytes) / 2);
  }
}
