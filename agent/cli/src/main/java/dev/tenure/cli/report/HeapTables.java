package dev.tenure.cli.report;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Percentiles;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Survival;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import dev.tenure.format.Generation;
import dev.tenure.format.PauseKind;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The text report's tables of generations, pauses and ages. */
final class HeapTables {
  static final String UNKNOWN = "?";

  private HeapTables() {}

  static String generations(Totals totals) {
    if (totals.generations().isEmpty()) {
      return "";
    }
    Table table = new Table("lrrrrr").row("Generation", "used", "peak", "committed", "in", "out");
    for (Generation generation : totals.generations()) {
      table.row(
          "  " + generation.label(),
          bytes(totals.last(generation.used)),
          bytes(totals.peak(generation.used)),
          bytes(totals.last(generation.committed)),
          rate(totals.generationBytes(generation.in), totals),
          rate(totals.generationBytes(generation.out), totals));
    }
    return table.toString();
  }

  static String pauses(Totals totals) {
    if (!totals.knowsCollections()) {
      return unknownCollections(totals);
    }
    Table table = new Table("lrrrrr").row("Pauses", "count", "total", "p50", "p99", "longest");
    for (PauseKind kind : totals.pauseKinds()) {
      Percentiles pauses = totals.pauses(kind);
      long count = totals.get(kind.count);

      table.row(
          Stream.concat(
              Stream.of(
                  "  " + Units.word(kind),
                  Units.number((double) count),
                  Units.time(totals.pauseMillis(kind))),
              Stream.of(50, 99, 100)
                  .map(at -> pauses.isEmpty() ? "-" : Units.time(pauses.millisAt(at)))));
    }
    return table + cycles(totals);
  }

  private static String cycles(Totals totals) {
    long young = totals.get(Counter.YOUNG_CYCLES);
    return totals.cycles() == 0
        ? ""
        : "  %s%s ran beside the program for %s.\n"
            .formatted(
                Units.count(totals.cycles(), "cycle", "cycles"),
                young == 0 ? "" : ", " + Units.number((double) young) + " of them young,",
                Units.time((double) totals.get(Counter.CYCLE_MILLIS)));
  }

  private static String unknownCollections(Totals totals) {
    long count = totals.get(Counter.UNKNOWN_COLLECTIONS);
    return count == 0
        ? ""
        : "%s took %s, in pauses or beside the program.\n"
            .formatted(
                Units.count(count, "collection", "collections"),
                Units.time((double) totals.get(Counter.UNKNOWN_COLLECTION_MILLIS)));
  }

  /** Empty if no object was seen to survive. */
  static String ages(Profile profile) {
    List<Survival.Age> ages = Survival.byAge(profile);
    if (ages.isEmpty()) {
      return "";
    }
    Map<Long, Long> vmTable = profile.totals().meanAgeTable();
    Long threshold = profile.totals().last(Gauge.TENURING_THRESHOLD);
    Table table =
        new Table("lrrrrl")
            .row(
                "Age",
                "reached it",
                "survived",
                "promoted",
                vmTable.isEmpty() ? "" : "VM's age table");
    for (Survival.Age age : ages) {
      table.row(
          "  " + age.age(),
          Units.bytes(age.reachedBytes()),
          age.age() == 0 ? "" : Units.percent(age.shareOfPrevious()),
          Units.bytes(age.promotedBytes()),
          vmTable.isEmpty() || age.age() == 0 ? "" : bytes(vmTable.getOrDefault(age.age(), 0L)),
          threshold != null && threshold == age.age() ? "tenuring threshold at the end" : "");
    }
    return table.toString();
  }

  static String bytes(@Nullable Long bytes) {
    return bytes == null ? UNKNOWN : Units.bytes((double) bytes);
  }

  static String rate(Figure bytes, Totals totals) {
    return bytes.isKnown() ? Units.bytes(bytes.value() / totals.seconds()) + "/s" : UNKNOWN;
  }
}
