package dev.tenure.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A target for Jazzer: any bytes read as a recording, or get a refusal that names the cause. */
public final class RecordingFuzzer {
  private RecordingFuzzer() {}

  /** Jazzer starts from what it finds in the folder of its corpus. */
  public static void fuzzerInitialize(String[] corpus) throws IOException {
    Example.write(Files.createDirectories(Path.of(corpus[0])).resolve("example"), 2);
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    try {
      RecordingReader.read("input", new ByteArrayInputStream(input), new Example());
    } catch (RecordingException refusal) {
      // As it should be.
    }
  }
}
