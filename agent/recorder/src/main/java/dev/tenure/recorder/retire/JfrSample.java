package dev.tenure.recorder.retire;

import dev.tenure.format.Frame;
import java.util.List;

/** One of JFR's allocation samples. */
final class JfrSample {
  final String type;
  final List<Frame> frames;
  final boolean truncated;

  /** The bytes that it stands for. */
  final long weightBytes;

  JfrSample(String type, List<Frame> frames, boolean truncated, long weightBytes) {
    this.type = type;
    this.frames = frames;
    this.truncated = truncated;
    this.weightBytes = weightBytes;
  }
}
