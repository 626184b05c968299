package dev.tenure.recorder;

import java.nio.charset.StandardCharsets;

/** A target for Jazzer: any text gives options, or a refusal that names the cause. */
public final class OptionsFuzzer {
  private OptionsFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      Options options = new Options(new String(input, StandardCharsets.UTF_8));
      Options.expand(options.file, 1);
      if (options.maxSizeBytes <= 0 || options.includes.contains("")) {
        throw new AssertionError("options that cannot be used were accepted");
      }
    } catch (IllegalArgumentException refusal) {
      if (refusal instanceof NumberFormatException || refusal.getMessage() == null) {
        throw refusal;
      }
    }
  }
}
