package dev.tenure.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns the fields of each record into its value. A visitor gets only whole records. */
final class RecordParser {
  static final int NO_STACK = Integer.MAX_VALUE;

  /** The most that JFR can be set to take. */
  private static final int MAX_FRAMES = 2048;

  private final Fields in;
  private final RecordingVisitor visitor;
  private final List<Frame> frames = new ArrayList<>();
  private int stacks;
  private long lastMillis;

  RecordParser(Fields in, RecordingVisitor visitor) {
    this.in = in;
    this.visitor = visitor;
  }

  /** The rest of the first record, after its format version. */
  void header() throws IOException {
    Header header =
        new Header(
            in.field("pid").number(),
            in.field("startEpochMillis").number(),
            in.field("program").text(),
            in.field("jdk").text(),
            in.field("collector").text(),
            in.field("attached").flag(),
            in.field("exact").flag(),
            flags());
    in.endObject();
    visitor.header(header);
  }

  private Map<String, Long> flags() throws IOException {
    Map<String, Long> flags = new LinkedHashMap<>();
    in.field("flags").startObject();
    for (String name = in.next(); name != null; name = in.next()) {
      flags.put(name, in.number());
    }
    return flags;
  }

  /** Any later record, after its opening brace. */
  void record() throws IOException {
    String kind = in.field("record").text();
    switch (kind) {
      case "frame":
        frames.add(frame());
        break;
      case "stack":
        visitor.stack(stack());
        break;
      case "layout":
        visitor.layout(AreaRecords.layout(in));
        break;
      case "collection":
        visitor.collection(collection());
        break;
      case "interval":
        visitor.interval(interval());
        break;
      case "note":
        visitor.note(note());
        break;
      case "end":
        in.endObject();
        visitor.end();
        break;
      default:
        in.require(!kind.equals("tenure"), "one recording, but a second begins here");
        throw in.unknown(kind);
    }
  }

  private Frame frame() throws IOException {
    in.require(in.field("id").number() == frames.size(), "frame ids in order");
    Frame frame =
        new Frame(
            in.field("class").text(), in.field("method").text(), in.field("line").smallNumber());
    in.endObject();
    return frame;
  }

  private Stack stack() throws IOException {
    in.require(in.field("id").number() == stacks, "stack ids in order");
    String type = in.field("type").text();
    List<Frame> calls = new ArrayList<>();
    in.field("frames").startArray();
    while (in.hasElement()) {
      long id = in.element();
      in.require(id >= 0 && id < frames.size(), "the id of an earlier frame");
      in.require(calls.size() < MAX_FRAMES, "at most " + MAX_FRAMES + " frames in a stack");
      calls.add(frames.get((int) id));
    }
    boolean truncated = in.field("truncated").flag();
    in.endObject();
    return new Stack(stacks++, type, calls, truncated);
  }

  private GcEvent collection() throws IOException {
    PauseKind kind = in.field("kind").constant(Names.PAUSES);
    long number = in.field("number").number();
    String cause = in.field("cause").text();
    long startMillis = in.field("startMillis").number();
    long pauseNanos = in.field("pauseNanos").number();
    Occupancy before = occupancy("before");
    Occupancy after = occupancy("after");
    boolean mixed = in.field("mixed").flag();
    Integer threshold = null;
    Distribution ageTable = null;
    for (String name = in.next(); name != null; name = in.next()) {
      if (name.equals("tenuringThreshold")) {
        threshold = in.smallNumber();
      } else if (name.equals("ageTable")) {
        ageTable = in.distribution(new Distribution());
      } else {
        throw in.unknown(name);
      }
    }
    return new GcEvent(
        kind, number, cause, startMillis, pauseNanos, before, after, mixed, threshold, ageTable);
  }

  private Occupancy occupancy(String name) throws IOException {
    in.field(name).startArray();
    Occupancy occupancy = new Occupancy(in.number(), in.number(), in.number());
    in.endArray();
    return occupancy;
  }

  private Interval interval() throws IOException {
    Interval interval = intervalUpToTallies();
    for (int stack = nextStack(); stack != NO_STACK; stack = nextStack()) {
      in.require(stack < stacks, "the id of an earlier stack");
      tally(interval.tally(stack));
    }
    in.endObject();
    return interval;
  }

  /** Each tally then takes {@link #nextStack} and {@link #tally}. */
  Interval intervalUpToTallies() throws IOException {
    Interval interval = new Interval(in.field("startMillis").number());
    interval.endAt(in.field("endMillis").number());
    in.require(
        lastMillis <= interval.startMillis && interval.startMillis <= interval.endMillis(),
        "intervals in order of time");
    lastMillis = interval.endMillis();
    for (String name = in.next(); name != null; name = in.next()) {
      Counter counter = Names.COUNTERS.find(name);
      if (counter != null) {
        interval.add(counter, in.number());
      } else if (name.equals("pauseMicros")) {
        in.startObject();
        for (String kind = in.next(); kind != null; kind = in.next()) {
          in.distribution(interval.pauseMicros(in.known(Names.PAUSES, kind)));
        }
      } else if (name.equals("ageTable")) {
        in.distribution(interval.ageTable());
      } else if (name.equals("loaders")) {
        interval.setLoaders(AreaRecords.loaders(in));
      } else if (name.equals("tallies")) {
        in.startArray();
        return interval;
      } else {
        interval.gauges().put(in.known(Names.GAUGES, name), in.number());
      }
    }
    throw in.expected("the field \"tallies\"");
  }

  int nextStack() throws IOException {
    if (!in.hasElement()) {
      return NO_STACK;
    }
    int stack = in.field("stack").smallNumber();
    in.require(stack >= 0 && stack != NO_STACK, "the id of an earlier stack");
    return stack;
  }

  void tally(Tally tally) throws IOException {
    for (String name = in.next(); name != null; name = in.next()) {
      Measure measure = Names.MEASURES.find(name);
      if (measure == null) {
        in.distribution(tally.of(in.known(Names.SPREADS, name)));
      } else {
        estimate(tally.of(measure));
      }
    }
  }

  private void estimate(Estimate estimate) throws IOException {
    in.startArray();
    estimate.samples = in.number();
    estimate.bytes = (double) in.number();
    estimate.bytesVariance = signedSquare((double) in.number());
    estimate.objects = in.number() / 100.0;
    estimate.objectsVariance = signedSquare(in.number() / 100.0);
    in.endArray();
  }

  private static double signedSquare(double root) {
    return root * Math.abs(root);
  }

  private Note note() throws IOException {
    Note note =
        new Note(
            in.field("kind").constant(Names.NOTES),
            in.field("millis").number(),
            in.field("subject").text(),
            in.field("text").text());
    in.endObject();
    return note;
  }
}
