package dev.tenure.format;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Sums neighbouring intervals by reading them side by side, a stack's tally at a time. */
final class IntervalMerge {
  /** Each has a buffer of 8 KB. */
  private static final int MAX_INTERVALS = 16;

  private static final JsonFactory JSON = new JsonFactory();

  private final RecordParser[] parsers = new RecordParser[MAX_INTERVALS];

  /** The stack whose tally comes next in each. The writer puts them in rising order. */
  private final int[] stacks = new int[MAX_INTERVALS];

  private int size;
  private @Nullable Interval sum;

  /** Takes a stream that begins with an interval. Returns the sum so far, without its tallies. */
  Interval add(InputStream line) throws IOException {
    Fields fields = new Fields(JSON.createParser(line));
    fields.startObject();
    fields.field("record").text();
    parsers[size] = new RecordParser(fields, new RecordingVisitor() {});
    Interval next = parsers[size].intervalUpToTallies();
    stacks[size] = parsers[size].nextStack();
    size++;
    if (sum == null) {
      sum = next;
    } else {
      sum.add(next);
    }
    return sum;
  }

  boolean isFull() {
    return size == MAX_INTERVALS;
  }

  void drainTo(RecordingWriter writer) throws IOException {
    if (sum != null) {
      writer.interval(sum, () -> writeTallies(writer));
      writer.flush();
    }
    sum = null;
    size = 0;
  }

  private void writeTallies(RecordingWriter writer) throws IOException {
    for (int stack = lowestStack(); stack != RecordParser.NO_STACK; stack = lowestStack()) {
      Tally total = new Tally();
      for (int i = 0; i < size; i++) {
        if (stacks[i] == stack) {
          Tally tally = new Tally();
          parsers[i].tally(tally);
          total.add(tally);
          stacks[i] = parsers[i].nextStack();
        }
      }
      writer.write(stack, total);
    }
  }

  private int lowestStack() {
    int lowest = RecordParser.NO_STACK;
    for (int i = 0; i < size; i++) {
      lowest = Math.min(lowest, stacks[i]);
    }
    return lowest;
  }
}
