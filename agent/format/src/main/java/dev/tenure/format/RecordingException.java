package dev.tenure.format;

import java.io.IOException;

/** A file is not a readable recording. The message names the file and the cause. */
public final class RecordingException extends IOException {
  RecordingException(Object file, String cause) {
    super(file + ": " + cause);
  }
}
