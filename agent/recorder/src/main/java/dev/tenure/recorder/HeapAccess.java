package dev.tenure.recorder;

import dev.tenure.format.Note;
import dev.tenure.recorder.gc.Beans;
import dev.tenure.recorder.gc.Collector;
import dev.tenure.recorder.gc.Cycles;
import dev.tenure.recorder.gc.Heap;
import dev.tenure.recorder.gc.Layout;
import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.hotspot.Flags;
import dev.tenure.recorder.hotspot.Handles;
import dev.tenure.recorder.hotspot.Internals;
import dev.tenure.recorder.hotspot.Management;
import dev.tenure.recorder.hotspot.PerfCounters;
import dev.tenure.recorder.lifetime.CopySweeps;
import dev.tenure.recorder.lifetime.Fates;
import dev.tenure.recorder.lifetime.Lifetimes;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.sampling.Tagger;
import java.lang.management.GarbageCollectorMXBean;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How much of this JVM's collector Tenure can see, found out once, and why it sees no more. */
final class HeapAccess {
  /** Where handles keep their objects alive, those may take this much of the heap. */
  private static final long MAX_KEPT_BYTES = Runtime.getRuntime().maxMemory() / 100;

  final PerfCounters counters;
  private final AllocationMeter meter;
  private final @Nullable Collector collector = Management.HAS_EXTENSIONS ? Collector.find() : null;
  private @Nullable Handles handles;
  private @Nullable Heap heap;
  private @Nullable Layout layout;
  private @Nullable Tagger tagger;
  private String whyUnknown =
      Management.HAS_EXTENSIONS ? "Tenure does not know " + label() : Management.LACK;
  private String whyNoAges = whyUnknown;

  HeapAccess(Internals internals, Flags flags, AllocationMeter meter)
      throws ReflectiveOperationException {
    this.meter = meter;
    counters = new PerfCounters(internals);
    if (collector == Collector.EPSILON) {
      whyNoAges = "Epsilon never collects";
    } else if (collector != null) {
      try {
        handles = Handles.open(internals);
      } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
        whyNoAges = "Tenure could not reach the VM's weak handles: " + Stderr.causeOf(e);
      }
      try {
        understand(collector, flags);
      } catch (UnsupportedOperationException e) {
        whyUnknown = "Tenure cannot read " + label() + " here: " + Stderr.causeOf(e);
        whyNoAges = handles == null ? whyNoAges : whyUnknown;
      }
    }
  }

  private void understand(Collector known, Flags flags) {
    heap = known.copies() ? new Heap(known, counters, flags, handles) : null;
    if (handles == null) {
      return;
    } else if (heap != null) {
      layout = new Layout(known, flags, handles);
      tagger = Tagger.withBirth(handles, heap, layout);
    } else {
      tagger = handlesKeep() ? Tagger.ofLeaves(handles, MAX_KEPT_BYTES / 8) : new Tagger(handles);
    }
  }

  private boolean handlesKeep() {
    return collector == Collector.GENERATIONAL_ZGC;
  }

  /** Tenure's name for the collector, or else the VM's. */
  String label() {
    List<GarbageCollectorMXBean> beans = Beans.collectors();
    return collector != null
        ? collector.label
        : beans.isEmpty() ? "unknown" : beans.get(0).getName();
  }

  /** Why no object is followed under a collector whose objects could be. Null if all is well. */
  @Nullable String trouble() {
    return tagger == null && collector != Collector.EPSILON ? whyNoAges : null;
  }

  /** Null if objects cannot be followed. */
  @Nullable Tagger tagger() {
    return tagger;
  }

  /** A count that rises with a collection of any kind. */
  long collections() {
    return Beans.collectors().stream().mapToLong(GarbageCollectorMXBean::getCollectionCount).sum();
  }

  /** Also notes in the journal what the recording will lack. */
  HeapWatch watch(Journal journal, boolean attached, boolean exact) {
    Fates fates = new Fates(journal);
    Lifetimes lifetimes = null;
    if (tagger == null || handles == null) {
      journal.note(Note.Kind.NO_AGES, "", whyNoAges);
    } else {
      long maxBytes = handlesKeep() ? MAX_KEPT_BYTES : Lifetimes.KEEPS_NOTHING;
      lifetimes = new Lifetimes(handles, journal, fates, exact, maxBytes);
    }
    if (heap != null) {
      CopySweeps sweeps =
          lifetimes == null || layout == null ? null : new CopySweeps(lifetimes, heap, layout);
      return new CopyingWatch(heap, journal, fates, sweeps, meter, attached);
    } else if (collector == null || collector.copies()) {
      journal.note(Note.Kind.NO_GENERATIONS, "", whyUnknown);
      return new PlainWatch(journal, !attached);
    }
    noteHidden(collector, journal);
    return collector == Collector.EPSILON
        ? new PlainWatch(journal, !attached)
        : new CycleWatch(new Cycles(collector, counters, journal, !attached), lifetimes, meter);
  }

  private void noteHidden(Collector known, Journal journal) {
    boolean generational = handlesKeep() || known == Collector.GENERATIONAL_SHENANDOAH;
    journal.note(
        Note.Kind.NO_PROMOTION,
        "",
        known.label
            + (generational
                ? " shows neither an object's age nor what it promotes"
                : " has no generations"));
    if (handlesKeep()) {
      journal.note(
          Note.Kind.NO_YOUNG_SURVIVAL,
          "",
          "Generational ZGC keeps a followed object until a major cycle, so Tenure follows only"
              + " small objects that hold no references");
    }
  }
}
