package dev.tenure.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** The files that ship inside the jar. */
public final class Resources {
  private Resources() {}

  public static byte[] bytes(String name) throws IOException {
    try (InputStream in = Resources.class.getClassLoader().getResourceAsStream(name)) {
      if (in == null) {
        throw new FileNotFoundException("this build of Tenure lacks " + name);
      }
      return in.readAllBytes();
    }
  }

  public static String text(String name) throws IOException {
    return new String(bytes(name), UTF_8);
  }
}
