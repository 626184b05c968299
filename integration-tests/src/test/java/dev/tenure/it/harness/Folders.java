package dev.tenure.it.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Folders under {@code target/forks}, which stay after a test so that its logs can be read. */
public final class Folders {
  /** The module's {@code target} folder. */
  public static final Path TARGET = Jvm.locationOf(Folders.class).getParent();

  private Folders() {}

  /** A new, empty folder, named after the calling test and the label. */
  public static Path create(String label) {
    try {
      Path parent = Files.createDirectories(TARGET.resolve("forks").resolve(caller()));
      return Files.createTempDirectory(parent, label + "-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The outermost frame of ours: the test itself, rather than a method that it calls. */
  private static String caller() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .filter(frame -> frame.getClassName().startsWith("dev.tenure."))
                    .reduce((inner, outer) -> outer))
        .map(frame -> frame.getClassName().replaceAll(".*\\.", "") + "." + frame.getMethodName())
        .orElseThrow();
  }
}
