package dev.tenure.format;

/** The bytes in use in each generation at one moment. */
public final class Occupancy {
  public final long edenBytes;
  public final long survivorBytes;
  public final long oldBytes;

  public Occupancy(long edenBytes, long survivorBytes, long oldBytes) {
    this.edenBytes = edenBytes;
    this.survivorBytes = survivorBytes;
    this.oldBytes = oldBytes;
  }
}
