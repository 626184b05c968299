package dev.tenure.recorder.control;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/** A lock that the command line holds. The system drops it however that process ends. */
public final class Lease implements Closeable {
  private final RandomAccessFile file;
  private long askedNanos = System.nanoTime();

  public Lease(Path lockedFile) throws IOException {
    file = new RandomAccessFile(lockedFile.toFile(), "rw");
  }

  /** Asks the system at most ten times a second. */
  public boolean isOver() {
    long now = System.nanoTime();
    if (now - askedNanos < 100_000_000) {
      return false;
    }
    askedNanos = now;
    try {
      return file.getChannel().tryLock() != null;
    } catch (IOException cannotTell) {
      return true;
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
