package dev.tenure.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Seeded recordings that use every field, and what a reader made of one. */
final class Example implements RecordingVisitor {
  static final String ODD = "a\"b\\c\n</script>é\u001b😀";

  final List<Stack> stacks = new ArrayList<>();
  final List<GcEvent> events = new ArrayList<>();
  final List<Note> notes = new ArrayList<>();
  final Interval sum = new Interval(0);
  int intervals;
  boolean ended;

  static void play(int seconds, RecordingVisitor out) {
    SplittableRandom random = new SplittableRandom(7);
    out.header(
        new Header(42, 1000, ODD, "17", "G1", false, false, Map.of("MaxHeapSize", 1L << 30)));
    for (int second = 0; second < seconds; second++) {
      if (second < 5) {
        out.stack(
            new Stack(
                second,
                ODD,
                List.of(new Frame(ODD, "m", second), new Frame("Main", "main", 1)),
                second == 0));
      }
      Distribution ages = new Distribution();
      ages.add(1, 100);
      Occupancy occupancy = new Occupancy(1, 2, second);
      out.collection(
          new GcEvent(
              PauseKind.YOUNG,
              second + 1,
              "cause",
              second * 1000L,
              5,
              occupancy,
              occupancy,
              false,
              7,
              ages));
      out.interval(interval(second, random));
    }
    out.note(new Note(Note.Kind.LIMIT, 1, ODD, ODD));
    out.end();
  }

  private static Interval interval(int second, SplittableRandom random) {
    Interval interval = new Interval(second * 1000L);
    interval.endAt(second * 1000L + 1000);
    for (Counter counter : Counter.values()) {
      interval.add(counter, random.nextInt(1000));
    }
    interval.gauges().put(Gauge.OLD_USED_BYTES, (long) second);
    interval.pauseMicros(PauseKind.FULL).add(random.nextInt(5), 1);
    interval.ageTable().add(1, 100);
    Tally tally = interval.tally(Math.min(second, random.nextInt(5)));
    for (Measure measure : Measure.values()) {
      tally.of(measure).addSample(24, 1 << random.nextInt(20));
    }
    tally.of(Measure.IN_EDEN).removeSample(24, 1 << 20);
    for (Spread spread : Spread.values()) {
      tally.of(spread).add(random.nextInt(9), 24);
    }
    return interval;
  }

  static Path write(Path file, int seconds) throws IOException {
    try (RecordingWriter writer = new RecordingWriter(Files.newOutputStream(file))) {
      play(seconds, writer);
    }
    return file;
  }

  static Example read(Path file) throws IOException {
    Example seen = new Example();
    RecordingReader.read(file, seen);
    return seen;
  }

  @Override
  public void stack(Stack stack) {
    stacks.add(stack);
  }

  @Override
  public void collection(GcEvent event) {
    events.add(event);
  }

  @Override
  public void interval(Interval interval) {
    intervals++;
    sum.add(interval);
  }

  @Override
  public void note(Note note) {
    notes.add(note);
  }

  @Override
  public void end() {
    ended = true;
  }
}
