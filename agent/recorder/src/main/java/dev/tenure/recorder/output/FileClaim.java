package dev.tenure.recorder.output;

import dev.tenure.format.RecordingStart;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An empty file that no other JVM is recording to, found without destroying anything. */
public final class FileClaim {

  /** A way to lock a file. It returns false if another process has, and throws if it cannot. */
  public interface Lock {
    Lock BY_CHANNEL = out -> out.getChannel().tryLock() != null;

    boolean tryLock(FileOutputStream out) throws IOException;
  }

  public final Path path;

  /** A stream, since a channel would be closed by a stray interrupt. It holds the file's lock. */
  final FileOutputStream out;

  private FileClaim(Path path, FileOutputStream out) {
    this.path = path;
    this.out = out;
  }

  /**
   * An earlier recording at the path moves aside, as a GC log does. If another JVM is still writing
   * it, as when forked JVMs share their options, this one takes the next free name.
   */
  public static FileClaim open(Path wanted, Lock lock) throws IOException {
    Path folder = wanted.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      throw new IOException("the folder " + folder + " does not exist");
    }
    if (Files.exists(wanted) && !isEmptyOrRecording(wanted)) {
      throw new IOException(wanted + " exists and is not a recording");
    }
    for (Path path = wanted; ; ) {
      FileOutputStream out = new FileOutputStream(path.toFile(), true);
      boolean locked = tryLock(lock, out);
      if (locked && Files.size(path) == 0) {
        return new FileClaim(path, out);
      }
      try {
        if (locked) {
          Files.move(path, freeName(wanted));
        } else {
          path = freeName(wanted);
        }
      } finally {
        out.close();
      }
    }
  }

  private static boolean tryLock(Lock lock, FileOutputStream out) {
    try {
      return lock.tryLock(out);
    } catch (IOException fileSystemHasNoLocks) {
      return true;
    }
  }

  private static boolean isEmptyOrRecording(Path path) throws IOException {
    return Files.isRegularFile(path) && (Files.size(path) == 0 || RecordingStart.isIn(path));
  }

  /** For app.tenure: app.1.tenure, app.2.tenure and so on. */
  private static Path freeName(Path wanted) {
    String name = wanted.getFileName().toString();
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    for (int number = 1; ; number++) {
      Path path =
          wanted.resolveSibling(name.substring(0, dot) + "." + number + name.substring(dot));
      if (!Files.exists(path)) {
        return path;
      }
    }
  }
}
