package dev.tenure.cli;

import dev.tenure.format.Counter;
import dev.tenure.format.Frame;
import dev.tenure.format.Gauge;
import dev.tenure.format.GcEvent;
import dev.tenure.format.Header;
import dev.tenure.format.Interval;
import dev.tenure.format.Measure;
import dev.tenure.format.Note;
import dev.tenure.format.Occupancy;
import dev.tenure.format.PauseKind;
import dev.tenure.format.RecordingWriter;
import dev.tenure.format.Spread;
import dev.tenure.format.Stack;
import dev.tenure.format.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Recordings of 20 seconds with round figures. Each second, {@code shop.Page.render} makes 10 MB of
 * garbage, another site has some megabytes promoted for good, and one young collection takes 10 ms.
 */
final class Recordings {
  static final long MB = 1 << 20;

  /** Whatever a format might take for something other than text. */
  static final String HOSTILE = "=cmd</script><!--\"x\";y z\u001b[2J\nGrüße名";

  private int seconds = 20;
  private String keeper = "shop.Feed";
  private int keptMegabytes = 1;
  private boolean examined = true;
  private Note.Kind note = Note.Kind.RETIRED;

  Recordings keeper(String className) {
    keeper = className;
    return this;
  }

  Recordings keeping(int megabytesPerSecond) {
    keptMegabytes = megabytesPerSecond;
    return this;
  }

  Recordings lasting(int howLong) {
    seconds = howLong;
    return this;
  }

  Recordings neverExamined() {
    examined = false;
    return this;
  }

  Recordings noting(Note.Kind kind) {
    note = kind;
    return this;
  }

  Path in(Path folder) throws IOException {
    Path file = Files.createTempFile(folder, "", ".tenure");
    try (RecordingWriter out = new RecordingWriter(Files.newOutputStream(file))) {
      out.header(new Header(42, 1_700_000_000_000L, keeper, "17", "G1", false, false, Map.of()));
      Frame main = new Frame("shop.Main", "main", 5);
      out.stack(new Stack(0, "char[]", List.of(new Frame("shop.Page", "render", 4), main), false));
      out.stack(new Stack(1, keeper, List.of(new Frame(keeper, "watch", 48), main), false));
      out.note(new Note(note, 0, "", "a reason from " + keeper));
      for (int second = 0; second < seconds; second++) {
        out.collection(collection(second));
        out.interval(interval(second));
      }
      out.end();
    }
    return file;
  }

  private GcEvent collection(int second) {
    Occupancy before = new Occupancy(11 * MB, 0, second * MB * keptMegabytes);
    Occupancy after = new Occupancy(0, 0, before.oldBytes + MB * keptMegabytes);
    return new GcEvent(
        PauseKind.YOUNG,
        second + 1,
        keeper,
        1000L * second + 900,
        10_000_000,
        before,
        after,
        false,
        1,
        null);
  }

  private Interval interval(int second) {
    Interval interval = new Interval(1000L * second);
    interval.endAt(1000L * second + 1000);
    interval.add(Counter.ALLOCATED_BYTES, (10 + keptMegabytes) * MB);
    interval.add(Counter.PROMOTED_BYTES, keptMegabytes * MB);
    interval.gauges().put(Gauge.OLD_USED_BYTES, (second + 1) * MB * keptMegabytes);
    pause(interval, PauseKind.YOUNG, 10);
    add(interval.tally(0), 10, Measure.ALLOCATED, Measure.DIED_IN_EDEN);
    interval.tally(0).of(Spread.LIVED_AT_LEAST_MILLIS).add(0, 10 * MB);
    interval.tally(0).of(Spread.LIVED_AT_MOST_MILLIS).add(512, 10 * MB);
    Measure place = examined ? Measure.IN_OLD_LIVE : Measure.IN_OLD_UNEXAMINED;
    add(
        interval.tally(1),
        keptMegabytes,
        Measure.ALLOCATED,
        Measure.SURVIVED,
        Measure.PROMOTED_BY_AGE,
        place);
    if (examined && second == seconds - 1) {
      pause(interval, PauseKind.FULL, 100);
    }
    return interval;
  }

  private static void pause(Interval interval, PauseKind kind, long millis) {
    interval.add(kind.count, 1);
    interval.add(kind.nanos, millis * 1_000_000);
    interval.pauseMicros(kind).add(millis * 1000, 1);
  }

  private static void add(Tally tally, int megabytes, Measure... measures) {
    for (Measure measure : measures) {
      for (int i = 0; i < 32 * megabytes; i++) {
        tally.of(measure).addSample(1024, 32);
      }
    }
  }
}
