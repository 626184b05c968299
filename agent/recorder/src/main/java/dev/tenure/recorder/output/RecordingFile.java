package dev.tenure.recorder.output;

import dev.tenure.format.Compactor;
import dev.tenure.format.GcEvent;
import dev.tenure.format.Header;
import dev.tenure.format.Interval;
import dev.tenure.format.Note;
import dev.tenure.format.RecordingVisitor;
import dev.tenure.format.RecordingWriter;
import dev.tenure.format.Stack;
import dev.tenure.format.TypeLayout;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The file of a recording. It is whole up to the last interval, and stays under a size. */
public final class RecordingFile implements RecordingVisitor, Closeable {
  private final Path path;
  private final long maxBytes;
  private RecordingWriter writer;

  /** Takes a file that {@link FileClaim} has opened. */
  public RecordingFile(FileClaim claim, long maxBytes) throws IOException {
    this.path = claim.path;
    this.maxBytes = maxBytes;
    writer = new RecordingWriter(claim.out);
  }

  @Override
  public void header(Header header) {
    writer.header(header);
    flush();
  }

  @Override
  public void stack(Stack stack) {
    writer.stack(stack);
  }

  @Override
  public void layout(TypeLayout layout) {
    writer.layout(layout);
  }

  @Override
  public void collection(GcEvent event) {
    writer.collection(event);
  }

  @Override
  public void interval(Interval interval) {
    writer.interval(interval);
    flush();
  }

  @Override
  public void note(Note note) {
    writer.note(note);
  }

  @Override
  public void end() {
    writer.end();
  }

  @Override
  public void close() throws IOException {
    writer.close();
  }

  private void flush() {
    try {
      writer.flush();
      if (size() > maxBytes) {
        shrink();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (OutOfMemoryError e) {
      // The record is written, and must not come again. Shrinking can wait for the next.
    }
  }

  /** Zero if somebody has deleted the file, which leaves nothing to shrink. */
  private long size() {
    return path.toFile().length();
  }

  private void shrink() throws IOException {
    for (long before = Long.MAX_VALUE; size() > maxBytes / 2 && size() < before * 0.9; ) {
      before = size();
      compact();
    }
    // Any fuller, and most of the recorder's time would go on compacting.
    if (size() > maxBytes * 0.8) {
      throw new IOException("its stacks alone fill maxsize=" + (maxBytes >> 10) + "k");
    }
  }

  /** Replaces the file in one step, so that a reader or a kill finds the old one or the new. */
  private void compact() throws IOException {
    Path temporary = path.resolveSibling(path.getFileName() + ".tmp");
    Files.deleteIfExists(temporary);
    RecordingWriter coarser = new RecordingWriter(FileClaim.open(temporary).out);
    try {
      Compactor.copy(path, coarser);
      coarser.flush();
      Files.move(temporary, path, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException | RuntimeException e) {
      Files.deleteIfExists(temporary);
      coarser.close();
      throw e;
    }
    writer.close();
    writer = coarser;
  }
}
