package dev.tenure.format;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Copies a recording at a coarser grain: about a quarter as many intervals, and the newest quarter
 * of its collection events. Every total stays as it was.
 */
public final class Compactor implements RecordingVisitor {
  private static final int FACTOR = 4;

  private final RecordingVisitor out;
  private final long spanMillis;
  private long eventsToDrop;
  private @Nullable Interval merged;

  private Compactor(RecordingVisitor out, Census census) {
    this.out = out;
    spanMillis = census.endMillis * FACTOR / Math.max(1, census.intervals);
    eventsToDrop = census.events - census.events / FACTOR;
  }

  public static void copy(Path recording, RecordingVisitor out) throws IOException {
    Census census = new Census();
    RecordingReader.read(recording, census);
    Compactor compactor = new Compactor(out, census);
    RecordingReader.read(recording, compactor);
    compactor.emit();
  }

  @Override
  public void header(Header header) {
    out.header(header);
  }

  @Override
  public void stack(Stack stack) {
    out.stack(stack);
  }

  @Override
  public void layout(TypeLayout layout) {
    out.layout(layout);
  }

  @Override
  public void collection(GcEvent event) {
    if (eventsToDrop-- <= 0) {
      out.collection(event);
    }
  }

  @Override
  public void interval(Interval interval) {
    Interval sum = merged;
    if (sum == null) {
      sum = interval;
    } else {
      sum.add(interval);
    }
    merged = sum;
    if (sum.endMillis() - sum.startMillis >= spanMillis) {
      emit();
    }
  }

  @Override
  public void note(Note note) {
    out.note(note);
  }

  @Override
  public void end() {
    emit();
    out.end();
  }

  private void emit() {
    if (merged != null) {
      out.interval(merged);
      merged = null;
    }
  }

  private static final class Census implements RecordingVisitor {
    long intervals;
    long events;
    long endMillis;

    @Override
    public void collection(GcEvent event) {
      events++;
    }

    @Override
    public void interval(Interval interval) {
      intervals++;
      endMillis = interval.endMillis();
    }
  }
}
