package dev.tenure.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Steps through the lines of a recording without parsing them, however long they are. */
final class Lines {
  private static final int KIND_AT = "{\"record\":\"".length();
  private static final int LOOK_AHEAD = 64;

  private final InputStream in;
  private final byte[] buffer = new byte[8192];
  private int at;
  private int end;
  private long offset;

  Lines(InputStream in) {
    this.in = in;
  }

  boolean hasNext() throws IOException {
    if (end - at < LOOK_AHEAD) {
      System.arraycopy(buffer, at, buffer, 0, end - at);
      end -= at;
      at = 0;
      end += Math.max(0, in.read(buffer, end, buffer.length - end));
    }
    return at < end;
  }

  /** Where the next line begins. */
  long offset() {
    return offset;
  }

  /** Whether the next line is of this kind. */
  boolean isRecord(String kind) {
    int start = at + KIND_AT;
    boolean matches = start + kind.length() < end && buffer[start + kind.length()] == '"';
    for (int i = 0; matches && i < kind.length(); i++) {
      matches = buffer[start + i] == kind.charAt(i);
    }
    return matches;
  }

  void skip() throws IOException {
    copyTo(null);
  }

  void copyTo(@Nullable OutputStream out) throws IOException {
    for (boolean ended = false; !ended && hasNext(); ) {
      int start = at;
      while (at < end && !ended) {
        ended = buffer[at++] == '\n';
      }
      offset += at - start;
      if (out != null) {
        out.write(buffer, start, at - start);
      }
    }
  }
}
