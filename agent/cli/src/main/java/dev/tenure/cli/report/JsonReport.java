package dev.tenure.cli.report;

import dev.tenure.analysis.Caveats;
import dev.tenure.analysis.Coverage;
import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Percentiles;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import dev.tenure.format.Generation;
import dev.tenure.format.Header;
import dev.tenure.format.Note;
import dev.tenure.format.PauseKind;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that is known, for programs. docs/report.schema.json describes it. */
final class JsonReport {
  /** Rises when a field changes its meaning or goes. New fields leave it alone. */
  static final int FORMAT = 1;

  private final Json json;
  private final Report report;
  private final Profile profile;
  private final Totals totals;

  JsonReport(Json json, Report report) {
    this.json = json;
    this.report = report;
    this.profile = report.profile();
    this.totals = profile.totals();
  }

  static void write(Report report, Writer out) throws IOException {
    Json.document(out, json -> new JsonReport(json, report).fields());
  }

  void fields() throws IOException {
    json.field("format", FORMAT);
    json.field("complete", profile.complete());
    json.name("recording").object(this::recording);
    json.name("totals").object(this::totals);
    json.name("coverage").object(this::coverage);
    json.name("collections").object(this::collections);
    json.name("generations").objects(generations(), this::generation);
    new JsonMemory(json, profile).fields();
    json.name("findings").objects(report.diagnosis().findings(), new JsonFinding(json)::fields);
    json.name("doubts").objects(report.diagnosis().doubts(), new JsonFinding(json)::doubt);
    json.name("sites").objects(report.sites(), new JsonSite(json, report)::fields);
    json.name("caveats").array(Caveats.of(profile), json::value);
    json.name("notes").objects(profile.notes(), this::note);
  }

  private void recording() throws IOException {
    Header header = profile.header();
    json.field("program", header.program);
    json.field("pid", header.pid);
    json.field("jdk", header.jdk);
    json.field("collector", header.collector);
    json.field("attached", header.attached);
    json.field("exact", header.exact);
    json.field("startEpochMillis", header.startEpochMillis);
    json.field("fromMillis", totals.startMillis());
    json.field("toMillis", totals.endMillis());
    json.name("flags").map(header.flags);
  }

  private void totals() throws IOException {
    json.field("allocatedBytes", totals.get(Counter.ALLOCATED_BYTES));
    json.figure("promotedBytes", totals.promotedBytes());
    json.field("promotedIsLowerBound", totals.promotionIsLowerBound());
    json.field("pausedShare", ifKnown(totals.pausedShare()));
    json.field("oldExamined", profile.oldExamined());
    json.field("agentBytes", totals.get(Counter.AGENT_BYTES));
    json.field("lostSamples", totals.get(Counter.LOST_SAMPLES));
    json.field("lostBytes", totals.get(Counter.LOST_BYTES));
    json.field("classesRewritten", totals.get(Counter.CLASSES_REWRITTEN));
    json.field("classesSkipped", totals.get(Counter.CLASSES_SKIPPED));
    json.field("sitesProbed", totals.get(Counter.SITES_PROBED));
    json.field("sitesSkipped", totals.get(Counter.SITES_SKIPPED));
    json.field("retiredSites", totals.last(Gauge.RETIRED_SITES));
    reason("promotedBytes", totals.promotedBytes());
  }

  private void reason(String name, Figure figure) throws IOException {
    String reason = figure.unknownBecause();
    json.name("unknown").map(reason == null ? Map.of() : Map.of(name, reason));
  }

  private void coverage() throws IOException {
    Coverage allocation = profile.allocationCoverage();
    Coverage promotion = profile.promotionCoverage();
    json.field("allocation", allocation.share());
    json.field("promotion", promotion.share());
    json.field("unattributedBytes", Math.round(allocation.unattributedBytes()));
    json.field(
        "unattributedPromotedBytes",
        promotion.share() == null ? null : Math.round(promotion.unattributedBytes()));
    json.field("inheritedBytes", profile.totals().get(Counter.INHERITED_BYTES));
    json.field("message", Caveats.coverage(profile));
  }

  private void collections() throws IOException {
    json.name("young").object(() -> pauses(PauseKind.YOUNG));
    json.name("old").object(() -> pauses(PauseKind.FULL));
    json.name("marking").object(() -> pauses(PauseKind.MARKING));
    json.field("markingCycles", ifKnown(totals.get(Counter.MARKINGS)));
    json.field("explicit", ifKnown(totals.get(Counter.EXPLICIT_COLLECTIONS)));
    json.field("missed", totals.get(Counter.MISSED_COLLECTIONS));
    json.field("earlier", totals.get(Counter.EARLIER_COLLECTIONS));
    json.name("cycle").object(() -> pauses(PauseKind.CYCLE));
    json.name("concurrent").object(this::cycles);
    json.name("unclassified").object(this::unclassified);
  }

  private void cycles() throws IOException {
    json.field("young", ifKnown(totals.get(Counter.YOUNG_CYCLES)));
    json.field("old", ifKnown(totals.get(Counter.OLD_CYCLES)));
    json.field("late", ifKnown(totals.get(Counter.LATE_CYCLES)));
    json.field("millis", ifKnown(totals.get(Counter.CYCLE_MILLIS)));
  }

  private void unclassified() throws IOException {
    // Format 1 did not count them, and had no reading of such a heap either.
    boolean counted = totals.knowsCollections() || totals.last(Gauge.HEAP_USED_BYTES) != null;
    json.field("count", counted ? totals.get(Counter.UNKNOWN_COLLECTIONS) : null);
    json.field("millis", counted ? totals.get(Counter.UNKNOWN_COLLECTION_MILLIS) : null);
  }

  private void pauses(PauseKind kind) throws IOException {
    json.field("count", ifKnown(totals.get(kind.count)));
    json.field("pauseMillis", ifKnown(totals.pauseMillis(kind)));
    percentiles(json.name("percentiles"), totals.pauses(kind));
  }

  private @Nullable Number ifKnown(Number ofCollections) {
    return totals.knowsCollections() ? ofCollections : null;
  }

  static void percentiles(Json json, Percentiles millis) throws IOException {
    if (millis.isEmpty()) {
      json.value(null);
      return;
    }
    json.object(
        () -> {
          json.field("p50", millis.millisAt(50));
          json.field("p90", millis.millisAt(90));
          json.field("p99", millis.millisAt(99));
          json.field("max", millis.millisAt(100));
        });
  }

  /** The usual three are always there, and first. */
  private List<Generation> generations() {
    return Stream.concat(Generation.USUAL.stream(), totals.generations().stream())
        .distinct()
        .toList();
  }

  private void generation(Generation generation) throws IOException {
    Figure in = totals.generationBytes(generation.in);
    Figure out = totals.generationBytes(generation.out);
    json.field("name", generation.label());
    json.name("occupancy").object(() -> occupancy(generation));
    json.figure("inBytes", in);
    json.figure("outBytes", out);
    json.figure("inBytesPerSecond", in.over(totals.seconds()));
    json.figure("outBytesPerSecond", out.over(totals.seconds()));
    if (generation.equals(Generation.SURVIVOR)) {
      json.field("tenuringThreshold", totals.last(Gauge.TENURING_THRESHOLD));
      if (totals.get(Counter.AGE_TABLES) > 0) {
        json.name("bytesByAge").map(totals.meanAgeTable());
      } else {
        json.field("bytesByAge", null);
      }
    }
    reason("inBytes", in);
  }

  private void occupancy(Generation generation) throws IOException {
    json.field("usedBytes", totals.last(generation.used));
    json.field("peakUsedBytes", totals.peak(generation.used));
    json.field("committedBytes", totals.last(generation.committed));
  }

  private void note(Note note) throws IOException {
    json.field("kind", Units.word(note.kind));
    json.field("millis", note.millis);
    json.field("subject", note.subject);
    json.field("text", note.text);
  }
}
