package dev.tenure.cli.report;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.area.Anatomy;
import dev.tenure.analysis.area.HeldType;
import dev.tenure.analysis.area.LoaderTree;
import dev.tenure.analysis.area.Memory;
import dev.tenure.format.Area;
import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import dev.tenure.format.LoaderGroup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cells of the tables about memory outside the heap, and about types, for text and page alike.
 */
final class MemoryTables {
  private static final int TEXT_TYPES = 5;
  private static final int PAGE_TYPES = 20;
  private static final int TEXT_LOADERS = 8;
  private static final int NAME_WIDTH = 40;
  private static final double MIN_TYPE_SHARE = 0.02;

  private final Profile profile;
  private final Totals totals;
  private final Memory memory;

  MemoryTables(Profile profile) {
    this.profile = profile;
    this.totals = profile.totals();
    this.memory = new Memory(profile);
  }

  /** Leaves out the loaders of a program that has only the usual ones. */
  String text() {
    if (!memory.isRecorded()) {
      return "";
    }
    List<String> parts = new ArrayList<>();
    parts.add(table(types(TEXT_TYPES, MIN_TYPE_SHARE)));
    parts.add(table(areas()) + Terminal.paragraph("  ", counts()));
    if (memory.loaders().nodes().stream().anyMatch(node -> isUnusual(node.group()))) {
      parts.add(table(loaders(TEXT_LOADERS)));
    }
    parts.removeIf(String::isEmpty);
    return String.join("\n", parts);
  }

  private static boolean isUnusual(LoaderGroup group) {
    return !group.type.matches("\\(boot\\)|(jdk\\.internal|sun|dev\\.tenure\\.launcher)\\..*");
  }

  void page(Json json) throws IOException {
    boolean recorded = memory.isRecorded();
    rows(json.name("types"), types(PAGE_TYPES, 0));
    rows(json.name("areas"), recorded ? areas() : List.of());
    rows(json.name("loaders"), loaders(LoaderGroup.MAX_GROUPS));
    json.field("counts", recorded ? counts() : "");
  }

  private static void rows(Json json, List<List<String>> rows) throws IOException {
    json.array(rows, row -> json.array(row, json::value));
  }

  /** For {@code top}. Empty if the recording has none of it. */
  String line() {
    return !memory.isRecorded()
        ? ""
        : "Outside: metaspace %s, code %s, direct %s, %s classes, %s threads"
            .formatted(
                HeapTables.bytes(totals.last(Gauge.METASPACE_USED_BYTES)),
                HeapTables.bytes(totals.last(Gauge.CODE_CACHE_USED_BYTES)),
                HeapTables.bytes(totals.last(Gauge.DIRECT_BYTES)),
                number(totals.last(Gauge.CLASSES)),
                number(totals.last(Gauge.THREADS)));
  }

  private List<List<String>> areas() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Outside the heap", "used", "peak", "committed", "limit"));
    for (Memory.Usage usage : memory.areas()) {
      if (usage.peakUsedBytes() != null && usage.peakUsedBytes() > 0) {
        rows.add(
            List.of(
                label(usage.area()),
                bytes(usage.usedBytes()),
                bytes(usage.peakUsedBytes()),
                bytes(usage.committedBytes()),
                bytes(usage.maxBytes())));
      }
    }
    return rows;
  }

  private String label(Area area) {
    return switch (area) {
      case CLASS_SPACE -> "  of which class space";
      case DIRECT_BUFFERS -> area.label + " (" + number(totals.last(Gauge.DIRECT_BUFFERS)) + ")";
      case MAPPED_BUFFERS -> area.label + " (" + number(totals.last(Gauge.MAPPED_BUFFERS)) + ")";
      case THREAD_STACKS -> area.label + " (" + number(totals.last(Gauge.THREADS)) + "), reserved";
      default -> area.label;
    };
  }

  private String counts() {
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "%s classes in %s (%s loaded and %s unloaded while recording)."
            .formatted(
                number(totals.last(Gauge.CLASSES)),
                Units.count(memory.loaders().loaders(), "loader", "loaders"),
                number(totals.get(Counter.CLASSES_LOADED)),
                number(totals.get(Counter.CLASSES_UNLOADED))));
    Long strings = totals.last(Gauge.INTERNED_STRINGS);
    if (strings != null) {
      sentences.add(Units.count(strings, "interned string.", "interned strings."));
    }
    Long pending = totals.peak(Gauge.PENDING_FINALIZATION);
    if (pending != null && pending > 0) {
      sentences.add(
          "Up to " + Units.count(pending, "object", "objects") + " waited for finalization.");
    }
    Memory.Safepoints safepoints = memory.safepoints();
    if (safepoints != null && safepoints.count() > 0) {
      sentences.add(
          "%s took %s, of which %s to stop the threads."
              .formatted(
                  Units.count(safepoints.count(), "safepoint", "safepoints"),
                  Units.time(safepoints.millis()),
                  Units.time(safepoints.reachMillis())));
    }
    return String.join(" ", sentences);
  }

  /** Those with most classes, in the order of the tree. */
  private List<List<String>> loaders(int most) {
    List<LoaderTree.Node> nodes = memory.loaders().nodes();
    List<LoaderTree.Node> largest =
        nodes.stream()
            .sorted(Comparator.comparingLong(node -> -node.group().classes))
            .limit(most)
            .toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Class loaders", "alive", "collected", "classes", "from files of"));
    for (LoaderTree.Node node : nodes.stream().filter(largest::contains).toList()) {
      LoaderGroup group = node.group();
      rows.add(
          List.of(
              "  ".repeat(node.depth()) + name(group.type),
              number(group.loaders),
              number(group.seen - group.loaders),
              number(group.classes),
              group.classFileBytes == 0 ? "" : bytes(group.classFileBytes)));
    }
    return rows;
  }

  private List<List<String>> types(int most, double leastShare) {
    List<HeldType> all = HeldType.of(profile);
    double least = leastShare * all.stream().mapToDouble(type -> type.bytes().value()).sum();
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "Held types", "held", "each", "header", "fields", "padding", "compact headers save"));
    for (HeldType type :
        all.stream().filter(each -> each.bytes().value() >= least).limit(most).toList()) {
      Anatomy anatomy = type.anatomy();
      Double saving = type.compactSavingBytes();
      rows.add(
          List.of(
              name(type.type()),
              Units.bytes(type.bytes().value()),
              Units.bytes(anatomy.sizeBytes()),
              Units.bytes(anatomy.headerBytes()),
              Units.bytes(anatomy.fieldBytes()),
              Units.bytes(anatomy.paddingBytes()),
              saving == null
                  ? HeapTables.UNKNOWN
                  : saving < 0.5
                      ? "nothing"
                      : Units.bytes(saving)
                          + " ("
                          + Units.percent(saving / type.bytes().value())
                          + ")"));
    }
    return rows;
  }

  /** Empty if it has only its heading. */
  private static String table(List<List<String>> rows) {
    Table table = new Table("l" + "r".repeat(rows.get(0).size() - 1)).row(rows.get(0).stream());
    rows.stream()
        .skip(1)
        .forEach(
            row -> table.row(Stream.concat(Stream.of("  " + row.get(0)), row.stream().skip(1))));
    return rows.size() == 1 ? "" : table.toString();
  }

  private static String name(String type) {
    return Terminal.tail(Units.shortName(type), NAME_WIDTH);
  }

  /** Blank where an area has no such figure. */
  private static String bytes(@Nullable Long bytes) {
    return bytes == null ? "" : HeapTables.bytes(bytes);
  }

  private static String number(@Nullable Long count) {
    return count == null ? HeapTables.UNKNOWN : Units.number((double) count);
  }
}
