package dev.tenure.format;

import java.util.List;

/** A type of object and the calls that led to its allocation. Every tally belongs to one. */
public final class Stack {
  /** Counts from zero, in the order of the recording. */
  public final int id;

  /** As in source code: {@code byte[]}, {@code java.util.HashMap$Node}. */
  public final String type;

  /** Innermost first. Empty if the VM gave none, or if the recording had no room for more. */
  public final List<Frame> frames;

  /** Whether outer frames were left out. */
  public final boolean truncated;

  public Stack(int id, String type, List<Frame> frames, boolean truncated) {
    this.id = id;
    this.type = type;
    this.frames = frames;
    this.truncated = truncated;
  }
}
