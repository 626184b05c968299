package dev.tenure.recorder.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The bytes of a recording, in a file that is compacted as it nears a size. */
final class BoundedFile extends OutputStream {
  private final Path path;
  private final long maxBytes;
  private final Executor background;
  private final Consumer<IOException> onFailure;
  private OutputStream out;
  private boolean failed;

  /** Counted here, since a file that has been deleted still fills the disk. */
  private long sizeBytes;

  private @Nullable Compaction compaction;

  BoundedFile(
      FileClaim claim, long maxBytes, Executor background, Consumer<IOException> onFailure) {
    path = claim.path;
    out = claim.out;
    this.maxBytes = maxBytes;
    this.background = background;
    this.onFailure = onFailure;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      if (!failed) {
        out.write(bytes, offset, length);
        sizeBytes += length;
      }
    } catch (IOException e) {
      fail(e);
    }
  }

  /** Nothing is written after a gap, even if the disk has room again. */
  private void fail(IOException cause) throws IOException {
    failed = true;
    close();
    onFailure.accept(cause);
  }

  /** Call between records. It waits only if the file has grown faster than it could be copied. */
  void keepInBounds() throws IOException {
    try {
      if (!failed && compaction == null && sizeBytes > maxBytes / 8 * 7) {
        begin();
      }
      while (compaction != null && (compaction.task.isDone() || sizeBytes > maxBytes)) {
        finish(compaction);
      }
    } catch (OutOfMemoryError | InterruptedException e) {
      // The file is as it was, and the next call starts again.
      abandon();
    } catch (IOException e) {
      fail(e);
    }
  }

  private void begin() throws IOException {
    compaction = new Compaction(path, sizeBytes);
    background.execute(compaction.task);
  }

  private void finish(Compaction done) throws IOException, InterruptedException {
    long beforeBytes = sizeBytes;
    OutputStream old = out;
    out = done.finish();
    sizeBytes = done.sizeBytes();
    old.close();
    abandon();
    if (sizeBytes > maxBytes / 2 && sizeBytes < beforeBytes * 0.9) {
      begin();
    } else if (sizeBytes > maxBytes * 0.8) {
      // Any fuller, and it would be compacted all the time.
      throw new IOException("its stacks alone fill maxsize=" + (maxBytes >> 10) + "k");
    }
  }

  private void abandon() throws IOException {
    Compaction last = compaction;
    compaction = null;
    if (last != null) {
      last.close();
    }
  }

  @Override
  public void close() throws IOException {
    try {
      abandon();
    } finally {
      out.close();
    }
  }
}
