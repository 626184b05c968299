package dev.tenure.recorder.output;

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
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** The file of a recording. It is whole up to the last interval, and stays under a size. */
public final class RecordingFile implements RecordingVisitor, Closeable {
  private final BoundedFile file;
  private final RecordingWriter writer;

  /**
   * Takes a file that {@link FileClaim} has opened, and compacts it in the {@code background}. If
   * {@code onFailure} returns, all that follows is thrown away.
   */
  public RecordingFile(
      FileClaim claim, long maxBytes, Executor background, Consumer<IOException> onFailure)
      throws IOException {
    file = new BoundedFile(claim, maxBytes, background, onFailure);
    writer = new RecordingWriter(file);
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
      file.keepInBounds();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (OutOfMemoryError e) {
      // The record is written, and must not come again. Shrinking can wait for the next.
    }
  }
}
