package dev.tenure.recorder.hotspot;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The class files in Tenure's jar. */
public final class OwnClasses {
  private OwnClasses() {}

  /** Takes a name with slashes. */
  public static byte[] read(String name) {
    try (InputStream in =
        Objects.requireNonNull(OwnClasses.class.getResourceAsStream("/" + name + ".class"))) {
      byte[] bytes = new byte[in.available()];
      new DataInputStream(in).readFully(bytes);
      return bytes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
