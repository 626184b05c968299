package dev.tenure.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A fresh private folder, which goes when it is closed or on Ctrl-C. */
final class Scratch implements AutoCloseable {
  final Path path;

  Scratch(Path parent) throws IOException {
    path = Files.createTempDirectory(parent, "tenure-").toAbsolutePath();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close, "tenure-scratch"));
  }

  static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
    }
  }

  @Override
  public synchronized void close() {
    try {
      delete(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
