package dev.tenure.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;

/**
 * Writes records as JSON Lines. A failure to write is an {@link UncheckedIOException}. A call that
 * ran out of heap must be made again, the same, before any other.
 */
public final class RecordingWriter implements RecordingVisitor, Closeable {
  private static final JsonFactory JSON = new JsonFactory().setRootValueSeparator(null);

  private final OutputStream out;
  private final ResumingStream records;
  private final HashIndex frameIds = new HashIndex();
  private JsonGenerator json;
  private boolean midRecord;

  public RecordingWriter(OutputStream out) throws IOException {
    this.out = new BufferedOutputStream(out);
    records = new ResumingStream(this.out);
    json = JSON.createGenerator(records);
  }

  @Override
  public void header(Header header) {
    record(
        "tenure",
        () -> {
          json.writeNumberField("format", Header.FORMAT);
          json.writeNumberField("pid", header.pid);
          json.writeNumberField("startEpochMillis", header.startEpochMillis);
          json.writeStringField("program", header.program);
          json.writeStringField("jdk", header.jdk);
          json.writeStringField("collector", header.collector);
          json.writeBooleanField("attached", header.attached);
          json.writeBooleanField("exact", header.exact);
          json.writeObjectFieldStart("flags");
          for (Map.Entry<String, Long> flag : header.flags.entrySet()) {
            json.writeNumberField(flag.getKey(), flag.getValue().longValue());
          }
          json.writeEndObject();
        });
  }

  @Override
  public void stack(Stack stack) {
    int[] ids = new int[stack.frames.size()];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = idOf(stack.frames.get(i));
    }
    record(
        "stack",
        () -> {
          json.writeNumberField("id", stack.id);
          json.writeStringField("type", stack.type);
          json.writeFieldName("frames");
          json.writeArray(ids, 0, ids.length);
          json.writeBooleanField("truncated", stack.truncated);
        });
  }

  private int idOf(Frame frame) {
    long hash = frame.wideHash();
    int known = frameIds.find(hash);
    if (known != HashIndex.ABSENT) {
      return known;
    }
    int id = frameIds.nextId();
    record(
        "frame",
        () -> {
          json.writeNumberField("id", id);
          json.writeStringField("class", frame.className);
          json.writeStringField("method", frame.method);
          json.writeNumberField("line", frame.line);
        });
    return frameIds.add(hash);
  }

  @Override
  public void layout(TypeLayout layout) {
    record("layout", () -> AreaRecords.write(json, layout));
  }

  @Override
  public void collection(GcEvent event) {
    record(
        "collection",
        () -> {
          json.writeStringField("kind", Names.PAUSES.of(event.kind));
          json.writeNumberField("number", event.number);
          json.writeStringField("cause", event.cause);
          json.writeNumberField("startMillis", event.startMillis);
          json.writeNumberField("pauseNanos", event.pauseNanos);
          write("before", event.before);
          write("after", event.after);
          json.writeBooleanField("mixed", event.mixed);
          if (event.tenuringThreshold != null) {
            json.writeNumberField("tenuringThreshold", event.tenuringThreshold.intValue());
          }
          if (event.ageTable != null) {
            write("ageTable", event.ageTable);
          }
        });
  }

  @Override
  public void interval(Interval interval) {
    interval(
        interval,
        () -> {
          for (Map.Entry<Integer, Tally> tally : interval.tallies().entrySet()) {
            write(tally.getKey(), tally.getValue());
          }
        });
  }

  /** With tallies that come from elsewhere, one at a time. */
  void interval(Interval interval, Fields tallies) {
    record(
        "interval",
        () -> {
          json.writeNumberField("startMillis", interval.startMillis);
          json.writeNumberField("endMillis", interval.endMillis());
          for (Counter counter : Counter.values()) {
            if (interval.get(counter) != 0) {
              json.writeNumberField(Names.COUNTERS.of(counter), interval.get(counter));
            }
          }
          for (Map.Entry<Gauge, Long> gauge : interval.gauges().entrySet()) {
            json.writeNumberField(Names.GAUGES.of(gauge.getKey()), gauge.getValue().longValue());
          }
          json.writeObjectFieldStart("pauseMicros");
          for (PauseKind kind : PauseKind.values()) {
            if (interval.pauseMicros(kind).size() > 0) {
              write(Names.PAUSES.of(kind), interval.pauseMicros(kind));
            }
          }
          json.writeEndObject();
          write("ageTable", interval.ageTable());
          AreaRecords.write(json, interval.loaders());
          json.writeArrayFieldStart("tallies");
          tallies.write();
          json.writeEndArray();
        });
  }

  @Override
  public void note(Note note) {
    record(
        "note",
        () -> {
          json.writeStringField("kind", Names.NOTES.of(note.kind));
          json.writeNumberField("millis", note.millis);
          json.writeStringField("subject", note.subject);
          json.writeStringField("text", note.text);
        });
  }

  @Override
  public void end() {
    record("end", () -> {});
  }

  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  void write(int stackId, Tally tally) throws IOException {
    json.writeStartObject();
    json.writeNumberField("stack", stackId);
    for (Map.Entry<Measure, Estimate> entry : tally.estimates().entrySet()) {
      if (!entry.getValue().isZero()) {
        write(Names.MEASURES.of(entry.getKey()), entry.getValue());
      }
    }
    for (Map.Entry<Spread, Distribution> entry : tally.spreads().entrySet()) {
      write(Names.SPREADS.of(entry.getKey()), entry.getValue());
    }
    json.writeEndObject();
  }

  /** Whole numbers are short and quick to print. Variances go as their signed square roots. */
  private void write(String name, Estimate estimate) throws IOException {
    json.writeArrayFieldStart(name);
    json.writeNumber(estimate.samples);
    json.writeNumber(Math.round(estimate.bytes));
    json.writeNumber(Math.round(signedRoot(estimate.bytesVariance)));
    json.writeNumber(Math.round(100 * estimate.objects));
    json.writeNumber(Math.round(100 * signedRoot(estimate.objectsVariance)));
    json.writeEndArray();
  }

  private void write(String name, Distribution distribution) throws IOException {
    json.writeArrayFieldStart(name);
    for (int i = 0; i < distribution.size(); i++) {
      json.writeNumber(distribution.keyAt(i));
      json.writeNumber(distribution.amountAt(i));
    }
    json.writeEndArray();
  }

  private void write(String name, Occupancy occupancy) throws IOException {
    json.writeFieldName(name);
    json.writeArray(
        new long[] {occupancy.edenBytes, occupancy.survivorBytes, occupancy.oldBytes}, 0, 3);
  }

  private static double signedRoot(double variance) {
    return Math.copySign(Math.sqrt(Math.abs(variance)), variance);
  }

  private void record(String kind, Fields fields) {
    try {
      if (midRecord) {
        json = JSON.createGenerator(records);
      }
      midRecord = true;
      records.beginRecord();
      json.writeStartObject();
      json.writeStringField("record", kind);
      fields.write();
      json.writeEndObject();
      json.writeRaw('\n');
      json.flush();
      records.endRecord();
      midRecord = false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  interface Fields {
    void write() throws IOException;
  }
}
