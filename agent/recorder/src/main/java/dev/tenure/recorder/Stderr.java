package dev.tenure.recorder;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Tenure's only voice in the profiled JVM. Standard output belongs to the application. */
final class Stderr {
  private Stderr() {}

  /** Prints one line, whatever the text holds. */
  static void say(String text) {
    StringBuilder line = new StringBuilder("tenure: ");
    for (int i = 0; i < text.length(); i++) {
      line.append(Character.isISOControl(text.charAt(i)) ? '?' : text.charAt(i));
    }
    System.err.println(line);
  }

  /** Tenure's own refusals are sentences. Anything else needs its type to be understood. */
  static String causeOf(Throwable failure) {
    Throwable cause =
        failure instanceof UncheckedIOException && failure.getCause() != null
            ? failure.getCause()
            : failure;
    boolean plain =
        cause.getMessage() != null
            && (cause.getClass() == IOException.class
                || cause instanceof FileNotFoundException
                || cause instanceof IllegalArgumentException
                || cause instanceof UnsupportedOperationException);
    return plain ? String.valueOf(cause.getMessage()) : String.valueOf(cause);
  }
}
