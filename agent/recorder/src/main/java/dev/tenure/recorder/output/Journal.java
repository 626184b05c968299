package dev.tenure.recorder.output;

import dev.tenure.format.Counter;
import dev.tenure.format.GcEvent;
import dev.tenure.format.Header;
import dev.tenure.format.Interval;
import dev.tenure.format.Measure;
import dev.tenure.format.Note;
import dev.tenure.format.RecordingVisitor;
import dev.tenure.format.Spread;
import dev.tenure.format.Stack;
import dev.tenure.format.TypeLayout;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Gathers the open interval, and passes each record on. It belongs to the recorder thread.
 *
 * <p>An entry that has been begun is finished, however long the heap stays full, so that the books
 * still balance afterwards. A reader that runs out of heap is given the same record again.
 */
public final class Journal {
  private static final int MAX_NOTES = 2000;

  private final List<RecordingVisitor> readers;
  private final long startNanos = System.nanoTime();
  private Interval interval = new Interval(0);
  private final TallyLog log = new TallyLog();
  private int notes;

  public Journal(Header header, List<RecordingVisitor> readers) {
    this.readers = readers;
    send(RecordingVisitor::header, header);
  }

  /** The time since recording began. */
  public long millis() {
    return millisAt(System.nanoTime());
  }

  public long millisAt(long nanoTime) {
    return (nanoTime - startNanos) / 1_000_000;
  }

  public Interval interval() {
    return interval;
  }

  public void add(Counter counter, long amount) {
    interval.add(counter, amount);
  }

  /** Adds a sample to a measure for the nth time. */
  public void addSample(int stackId, Measure measure, int n, long sizeBytes, double weight) {
    room().sample(stackId, measure, n, sizeBytes, weight);
  }

  public void removeSample(int stackId, Measure level, long sizeBytes, double weight) {
    room().sample(stackId, level, TallyLog.REMOVAL, sizeBytes, weight);
  }

  public void add(int stackId, Spread spread, long key, long bytes) {
    room().spread(stackId, spread, key, bytes);
  }

  private TallyLog room() {
    if (log.isFull()) {
      drainLog();
    }
    return log;
  }

  private void drainLog() {
    insist(TallyLog::drainTo, log, interval);
  }

  public void stack(Stack stack) {
    send(RecordingVisitor::stack, stack);
  }

  public void layout(TypeLayout layout) {
    send(RecordingVisitor::layout, layout);
  }

  public void collection(GcEvent event) {
    send(RecordingVisitor::collection, event);
  }

  public void note(Note.Kind kind, String subject, String text) {
    if (notes <= MAX_NOTES) {
      Note note =
          notes++ < MAX_NOTES
              ? new Note(kind, millis(), subject, text)
              : new Note(
                  Note.Kind.LIMIT,
                  millis(),
                  "",
                  "notes after the first " + MAX_NOTES + " are left out");
      send(RecordingVisitor::note, note);
    }
  }

  public void closeInterval() {
    Interval closed = interval;
    drainLog();
    closed.endAt(millis());
    interval = new Interval(closed.endMillis());
    send(RecordingVisitor::interval, closed);
  }

  public void end() {
    send((reader, unused) -> reader.end(), this);
  }

  private <T> void send(BiConsumer<RecordingVisitor, T> visit, T record) {
    for (int i = 0; i < readers.size(); i++) {
      insist(visit, readers.get(i), record);
    }
  }

  /** Takes its arguments apart from the step, since a lambda that captured them would need heap. */
  private static <A, B> void insist(BiConsumer<A, B> step, A first, B second) {
    while (true) {
      try {
        step.accept(first, second);
        return;
      } catch (OutOfMemoryError e) {
        Shortage.sitOut();
      }
    }
  }
}
