package dev.tenure.cli.live;

import static java.nio.file.StandardOpenOption.READ;

import dev.tenure.format.RecordingReader;
import dev.tenure.format.RecordingVisitor;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;

/** Reads a recording for as long as a JVM writes it. */
public final class Tail {
  private static final long POLL_MILLIS = 100;

  /** The recorder has compacted the file, which leaves a new one under its name. */
  private static final class Replaced extends IOException {}

  private Tail() {}

  /** The recorder holds a lock on the file, which goes however its JVM ends. */
  public static boolean isBeingWritten(Path recording) throws IOException {
    try (FileChannel channel = FileChannel.open(recording, READ)) {
      return channel.tryLock(0, Long.MAX_VALUE, true) == null;
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  /**
   * A visitor that is sent a second header must start afresh. {@code caughtUp} runs at each wait.
   */
  static void follow(Path recording, RecordingVisitor visitor, Runnable caughtUp)
      throws IOException {
    while (true) {
      try {
        Object identity = Files.exists(recording) ? identityOf(recording) : "";
        RecordingReader.read(
            recording, visitor, in -> new Waiting(in, recording, identity, caughtUp));
        return;
      } catch (Replaced e) {
        // Read again from the top.
      }
    }
  }

  private static Object identityOf(Path file) throws IOException {
    return Objects.requireNonNullElse(
        Files.readAttributes(file, BasicFileAttributes.class).fileKey(), "");
  }

  private static final class Waiting extends FilterInputStream {
    private final Path file;
    private final Object identity;
    private final Runnable caughtUp;

    Waiting(InputStream in, Path file, Object identity, Runnable caughtUp) {
      super(in);
      this.file = file;
      this.identity = identity;
      this.caughtUp = caughtUp;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count;
      while ((count = super.read(buffer, offset, length)) < 0) {
        if (Files.exists(file) && !identity.equals(identityOf(file))) {
          throw new Replaced();
        } else if (!isBeingWritten(file)) {
          return super.read(buffer, offset, length);
        }
        caughtUp.run();
        try {
          Thread.sleep(POLL_MILLIS);
        } catch (InterruptedException e) {
          throw new InterruptedIOException();
        }
      }
      return count;
    }
  }
}
