package dev.tenure.format;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;

/**
 * Copies a recording at a coarser grain: about a quarter as many intervals, and the newest quarter
 * of its collection events. Every total stays as it was.
 *
 * <p>It runs in the profiled JVM, so it holds no record whole. Any other kind of line is copied as
 * it stands, and the file must therefore be just as {@link RecordingWriter} left it.
 */
public final class Compactor {
  private static final int FACTOR = 4;

  private final RandomAccessFile file;
  private final long length;
  private long spanMillis;
  private long eventsToDrop;

  private Compactor(RandomAccessFile file, long length) {
    this.file = file;
    this.length = length;
  }

  /** Takes the first {@code length} bytes, which must end with a line. It closes neither side. */
  public static void copy(RandomAccessFile recording, long length, OutputStream out)
      throws IOException {
    Compactor compactor = new Compactor(recording, length);
    compactor.survey();
    compactor.copyTo(new BufferedOutputStream(out));
  }

  private void survey() throws IOException {
    long intervals = 0;
    long events = 0;
    long lastInterval = -1;
    for (Lines lines = new Lines(from(0)); lines.hasNext(); lines.skip()) {
      if (lines.isRecord("interval")) {
        intervals++;
        lastInterval = lines.offset();
      } else if (lines.isRecord("collection")) {
        events++;
      }
    }
    eventsToDrop = events - events / FACTOR;
    if (intervals > 0) {
      IntervalMerge last = new IntervalMerge();
      spanMillis = last.add(from(lastInterval)).endMillis() * FACTOR / intervals;
    }
  }

  private void copyTo(OutputStream out) throws IOException {
    RecordingWriter writer = new RecordingWriter(out);
    IntervalMerge merge = new IntervalMerge();
    for (Lines lines = new Lines(from(0)); lines.hasNext(); ) {
      if (lines.isRecord("interval")) {
        Interval sum = merge.add(from(lines.offset()));
        if (merge.isFull() || sum.endMillis() - sum.startMillis >= spanMillis) {
          merge.drainTo(writer);
        }
        lines.skip();
      } else if (lines.isRecord("collection") && eventsToDrop-- > 0) {
        lines.skip();
      } else {
        if (lines.isRecord("end")) {
          merge.drainTo(writer);
        }
        lines.copyTo(out);
      }
    }
    merge.drainTo(writer);
    out.flush();
  }

  private FileSlice from(long offset) {
    return new FileSlice(file, offset, length);
  }
}
