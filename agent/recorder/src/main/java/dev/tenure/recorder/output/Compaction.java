package dev.tenure.recorder.output;

import dev.tenure.format.Compactor;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A coarser copy of a recording, made on another thread while the recorder goes on appending. */
final class Compaction implements Closeable {
  final FutureTask<Boolean> task = new FutureTask<>(this::copy);

  private final Path path;
  private final Path temporary;
  private final long startBytes;
  private final RandomAccessFile source;
  private final FileOutputStream copy;
  private long sizeBytes;
  private boolean replaced;

  Compaction(Path path, long startBytes) throws IOException {
    if (path.toFile().length() != startBytes) {
      throw new IOException("something else has removed or changed it");
    }
    this.path = path;
    this.startBytes = startBytes;
    temporary = path.resolveSibling(path.getFileName() + ".tmp");
    Files.deleteIfExists(temporary);
    copy = FileClaim.open(temporary, FileClaim.Lock.BY_CHANNEL).out;
    source = new RandomAccessFile(path.toFile(), "r");
  }

  private boolean copy() throws IOException {
    Compactor.copy(source, startBytes, copy);
    return true;
  }

  /**
   * Waits for the copy, adds what has been written since, and replaces the file in one step, so
   * that a reader or a kill finds the old one or the new. Returns the stream to go on with.
   */
  FileOutputStream finish() throws IOException, InterruptedException {
    try {
      task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof OutOfMemoryError) {
        throw (OutOfMemoryError) e.getCause();
      }
      throw e.getCause() instanceof IOException ? (IOException) e.getCause() : new IOException(e);
    }
    source.seek(startBytes);
    byte[] buffer = new byte[8192];
    for (int count = source.read(buffer); count >= 0; count = source.read(buffer)) {
      copy.write(buffer, 0, count);
    }
    sizeBytes = temporary.toFile().length();
    Files.move(temporary, path, StandardCopyOption.ATOMIC_MOVE);
    replaced = true;
    return copy;
  }

  /** Of the new file, once it is finished. */
  long sizeBytes() {
    return sizeBytes;
  }

  /** A copy that is still under way then fails at its next read. */
  @Override
  public void close() throws IOException {
    source.close();
    if (!replaced) {
      copy.close();
      Files.deleteIfExists(temporary);
    }
  }
}
