package dev.tenure.cli.report;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.area.Anatomy;
import dev.tenure.analysis.area.HeldType;
import dev.tenure.analysis.area.LoaderTree;
import dev.tenure.analysis.area.Memory;
import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import dev.tenure.format.LoaderGroup;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The JSON report's {@code memory} and {@code types}. */
final class JsonMemory {
  private final Json json;
  private final Profile profile;
  private final Totals totals;
  private final Memory memory;

  JsonMemory(Json json, Profile profile) {
    this.json = json;
    this.profile = profile;
    this.totals = profile.totals();
    this.memory = new Memory(profile);
  }

  void fields() throws IOException {
    json.name("memory").object(this::memory);
    json.name("types").objects(HeldType.of(profile), this::type);
  }

  private void memory() throws IOException {
    json.name("areas").objects(memory.areas(), this::area);
    json.field("classes", totals.last(Gauge.CLASSES));
    json.field("classesLoaded", ifRecorded(totals.get(Counter.CLASSES_LOADED)));
    json.field("classesUnloaded", ifRecorded(totals.get(Counter.CLASSES_UNLOADED)));
    json.field("threads", totals.last(Gauge.THREADS));
    json.field("peakThreads", totals.peak(Gauge.THREADS));
    json.field("directBuffers", totals.last(Gauge.DIRECT_BUFFERS));
    json.field("mappedBuffers", totals.last(Gauge.MAPPED_BUFFERS));
    json.field("internedStrings", totals.last(Gauge.INTERNED_STRINGS));
    json.field("pendingFinalization", totals.last(Gauge.PENDING_FINALIZATION));
    json.field("peakPendingFinalization", totals.peak(Gauge.PENDING_FINALIZATION));
    safepoints(memory.safepoints());
    if (memory.isRecorded()) {
      json.name("loaders").objects(memory.loaders().nodes(), this::loaders);
      json.name("ranOut").objects(memory.shortfalls(), this::shortfall);
    } else {
      json.field("loaders", null);
      json.field("ranOut", null);
    }
    json.name("unknown").map(memory.unknown());
  }

  private @Nullable Long ifRecorded(long count) {
    return memory.isRecorded() ? count : null;
  }

  private void area(Memory.Usage usage) throws IOException {
    json.field("name", usage.area().key());
    json.field("usedBytes", usage.usedBytes());
    json.field("peakUsedBytes", usage.peakUsedBytes());
    json.field("committedBytes", usage.committedBytes());
    json.field("maxBytes", usage.maxBytes());
  }

  private void safepoints(Memory.@Nullable Safepoints safepoints) throws IOException {
    if (safepoints == null) {
      json.field("safepoints", null);
      return;
    }
    json.name("safepoints")
        .object(
            () -> {
              json.field("count", safepoints.count());
              json.field("millis", safepoints.millis());
              json.field("reachMillis", safepoints.reachMillis());
            });
  }

  private void loaders(LoaderTree.Node node) throws IOException {
    LoaderGroup group = node.group();
    json.field("depth", node.depth());
    json.field("type", group.type);
    json.field("loaders", group.loaders);
    json.field("collected", group.seen - group.loaders);
    json.field("classes", group.classes);
    json.field("classFileBytes", group.classFileBytes);
    json.field("example", group.example.isEmpty() ? null : group.example);
  }

  private void shortfall(Memory.Shortfall shortfall) throws IOException {
    json.field("area", shortfall.area().key());
    json.field("fromMillis", shortfall.first().startMillis);
    json.field("toMillis", shortfall.first().endMillis());
  }

  private void type(HeldType type) throws IOException {
    Anatomy anatomy = type.anatomy();
    Double saving = type.compactSavingBytes();
    json.field("type", type.type());
    json.figure("heldBytes", type.bytes());
    json.field("marginBytes", type.bytes().wholeMargin());
    json.field("heldObjects", Math.round(type.objects()));
    json.field("sizeBytes", anatomy.sizeBytes());
    json.field("headerBytes", anatomy.headerBytes());
    json.field("fieldBytes", anatomy.fieldBytes());
    json.field("paddingBytes", anatomy.paddingBytes());
    json.field("compactSizeBytes", anatomy.compactSizeBytes());
    json.field("compactSavingBytes", saving == null ? null : (Long) Math.round(saving));
  }
}
