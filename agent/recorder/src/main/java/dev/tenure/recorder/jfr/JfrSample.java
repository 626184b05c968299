package dev.tenure.recorder.jfr;

import dev.tenure.format.Frame;
import java.util.List;

/** One of JFR's allocation samples. */
public final class JfrSample {
  public final String type;
  public final List<Frame> frames;
  public final boolean truncated;
  public final long threadId;

  /** The bytes that it stands for. */
  public final long weightBytes;

  /** Set if its class had no probes when it was taken, whatever it has now. */
  public boolean beforeRewriting;

  JfrSample(String type, List<Frame> frames, boolean truncated, long threadId, long weightBytes) {
    this.type = type;
    this.frames = frames;
    this.truncated = truncated;
    this.threadId = threadId;
    this.weightBytes = weightBytes;
  }
}
