package dev.tenure.recorder.hotspot;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The files in Tenure's jar. */
public final class OwnFiles {
  private OwnFiles() {}

  public static byte[] read(String path) {
    try (InputStream in = OwnFiles.class.getResourceAsStream("/" + path)) {
      if (in == null) {
        throw new IOException("Tenure's jar has no " + path);
      }
      byte[] bytes = new byte[in.available()];
      new DataInputStream(in).readFully(bytes);
      return bytes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
