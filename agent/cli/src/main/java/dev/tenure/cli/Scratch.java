package dev.tenure.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A fresh private folder, which goes when it is closed. */
final class Scratch implements AutoCloseable {
  static final Path SYSTEM_FOLDER = Path.of(System.getProperty("java.io.tmpdir"));

  final Path path;

  Scratch(Path parent) throws IOException {
    path = Files.createTempDirectory(parent, "tenure-").toAbsolutePath();
  }

  /** It goes on Ctrl-C too. Hooks run in no order, so no other hook may need the folder. */
  static Scratch goneOnExit(Path parent) throws IOException {
    Scratch scratch = new Scratch(parent);
    Runtime.getRuntime().addShutdownHook(new Thread(scratch::close, "tenure-scratch"));
    return scratch;
  }

  @Override
  public synchronized void close() {
    try (Stream<Path> files = Files.exists(path) ? Files.walk(path) : Stream.empty()) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
