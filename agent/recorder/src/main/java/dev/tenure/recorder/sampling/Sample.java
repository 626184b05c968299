package dev.tenure.recorder.sampling;

import dev.tenure.recorder.hotspot.Handles;

/** One sampled object, on its way through the ring. It holds no reference to the object. */
public final class Sample {
  final int site;
  final int units;
  public final Class<?> type;

  final Throwable trace = Trace.here();

  public final long sizeBytes;

  /** How many objects it stands for: the inverse of the probability it was drawn with. */
  public final double weight;

  public final long nanoTime = System.nanoTime();

  // Written before the sample enters the ring, which publishes them.
  public int length;
  public long handle = Handles.NONE;
  public long epoch;
  public boolean bornOld;

  Sample(int site, int units, Class<?> type, long sizeBytes, double weight) {
    this.site = site;
    this.units = units;
    this.type = type;
    this.sizeBytes = sizeBytes;
    this.weight = weight;
  }
}
