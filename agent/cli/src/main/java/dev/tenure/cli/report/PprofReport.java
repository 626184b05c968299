package dev.tenure.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenure.analysis.Gaps;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.format.Frame;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** A gzipped pprof profile. The field numbers are those of pprof's profile.proto. */
final class PprofReport {
  private record SampleType(String name, Quantity quantity) {}

  private static final List<SampleType> TYPES =
      List.of(
          new SampleType("alloc_objects", Quantity.ALLOCATED_OBJECTS),
          new SampleType("alloc_space", Quantity.ALLOCATED_BYTES),
          new SampleType("inuse_objects", Quantity.LIVE_OBJECTS),
          new SampleType("inuse_space", Quantity.LIVE_BYTES),
          new SampleType("survived_space", Quantity.SURVIVED_BYTES),
          new SampleType("promoted_space", Quantity.ENTERED_OLD_BYTES));

  private static final int SAMPLE_TYPE = 1;
  private static final int SAMPLE = 2;
  private static final int MAPPING = 3;
  private static final int LOCATION = 4;
  private static final int FUNCTION = 5;
  private static final int STRING_TABLE = 6;
  private static final int TIME_NANOS = 9;
  private static final int DURATION_NANOS = 10;
  private static final int COMMENT = 13;

  private static final int MAPPING_ID = 1;

  private final Proto profile = new Proto();
  private final Map<String, Long> strings = new HashMap<>();
  private final Map<String, Long> functions = new HashMap<>();
  private final Map<Frame, Long> locations = new HashMap<>();

  private final List<SampleType> types;

  /** The format has no way to say unknown, so a hidden figure is left out. */
  private PprofReport(Gaps gaps) {
    types = TYPES.stream().filter(type -> gaps.show(type.quantity())).toList();
    string("");
  }

  static void write(Report report, OutputStream out) throws IOException {
    PprofReport pprof = new PprofReport(report.profile().gaps());
    pprof.describe(report);
    report.sites().forEach(site -> site.callers().forEach(pprof::sample));
    GZIPOutputStream gzip = new GZIPOutputStream(out);
    gzip.write(pprof.profile.toBytes());
    gzip.finish();
  }

  private void describe(Report report) {
    // pprof shows the last type unless it is asked for another.
    for (SampleType type : types) {
      long name = string(type.name());
      long unit = string(type.quantity().countsObjects() ? "count" : "bytes");
      profile.message(SAMPLE_TYPE, new Proto().number(1, name).number(2, unit));
    }
    // has_functions (7) keeps pprof from looking for a binary with the symbols.
    long program = string(report.profile().header().program);
    profile.message(MAPPING, new Proto().number(1, MAPPING_ID).number(5, program).number(7, 1));
    Totals totals = report.profile().totals();
    long startMillis = report.profile().header().startEpochMillis + totals.startMillis();
    profile.number(TIME_NANOS, startMillis * 1_000_000);
    profile.number(DURATION_NANOS, totals.millis() * 1_000_000);
    double unexamined = report.profile().sum(Quantity.UNEXAMINED_BYTES);
    if (unexamined > 0) {
      String text = "inuse leaves out %s in old that no collection has examined";
      profile.number(COMMENT, string(text.formatted(Units.bytes(unexamined))));
    }
  }

  private void sample(Site.Caller caller) {
    Proto type = new Proto().number(1, string("type")).number(2, string(caller.stack().type));
    profile.message(
        SAMPLE,
        new Proto()
            .numbers(1, caller.stack().frames.stream().mapToLong(this::location))
            .numbers(2, types.stream().mapToLong(t -> Math.round(t.quantity().in(caller.tally()))))
            .message(3, type));
  }

  private long location(Frame frame) {
    return locations.computeIfAbsent(
        frame,
        unused -> {
          long id = locations.size() + 1L;
          long function = function(frame.className + "." + frame.method);
          Proto line = new Proto().number(1, function).number(2, frame.line);
          profile.message(
              LOCATION, new Proto().number(1, id).number(2, MAPPING_ID).message(4, line));
          return id;
        });
  }

  private long function(String name) {
    return functions.computeIfAbsent(
        name,
        unused -> {
          long id = functions.size() + 1L;
          profile.message(FUNCTION, new Proto().number(1, id).number(2, string(name)));
          return id;
        });
  }

  private long string(String text) {
    return strings.computeIfAbsent(
        text,
        unused -> {
          profile.bytes(STRING_TABLE, Terminal.printable(text).getBytes(UTF_8));
          return (long) strings.size();
        });
  }
}
