package dev.tenure.format;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;

/** Knows a recording by its first bytes. The agent asks before main, so it loads no parser. */
public final class RecordingStart {
  static final String TEXT = "{\"record\":\"tenure\"";

  private RecordingStart() {}

  public static boolean isIn(Path file) throws IOException {
    byte[] start = new byte[TEXT.length()];
    // Not Files.newInputStream, whose channel would start the JVM's networking.
    try (DataInputStream in = new DataInputStream(new FileInputStream(file.toFile()))) {
      in.readFully(start);
    } catch (EOFException tooShort) {
      return false;
    }
    return Arrays.equals(start, TEXT.getBytes(StandardCharsets.US_ASCII));
  }
}
