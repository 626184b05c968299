package dev.tenure.recorder;

import dev.tenure.format.Header;
import dev.tenure.format.Note;
import dev.tenure.format.PauseKind;
import dev.tenure.recorder.gc.Heap;
import dev.tenure.recorder.gc.Layout;
import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.hotspot.Flags;
import dev.tenure.recorder.hotspot.Handles;
import dev.tenure.recorder.hotspot.Internals;
import dev.tenure.recorder.hotspot.PerfCounters;
import dev.tenure.recorder.instrument.Rewriting;
import dev.tenure.recorder.output.Journal;
import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/** Tenure's hold on this JVM: what is set up once, and what could not be. */
final class Vm {
  final Instrumentation instrumentation;
  final AllocationMeter meter = new AllocationMeter();
  final Flags flags = new Flags();
  final Rewriting rewriting;
  final long pid;

  /** Null under a collector whose generations Tenure does not understand. */
  final @Nullable Heap heap;

  // Both null, with a reason, if objects cannot be followed.
  final @Nullable Handles handles;
  final @Nullable Layout layout;
  private final String whyNoAges;

  Vm(Instrumentation instrumentation, Internals internals) throws ReflectiveOperationException {
    this.instrumentation = instrumentation;
    rewriting = new Rewriting(instrumentation, meter);
    pid = internals.pid();
    heap = Heap.find(new PerfCounters(internals));
    Handles opened = null;
    Layout found = null;
    String reason = "Tenure cannot follow objects under " + Heap.collectorName();
    if (heap != null) {
      try {
        opened = Handles.open(internals);
        found = new Layout(heap.collector, flags, opened);
      } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
        opened = null;
        reason = "Tenure could not reach the VM's weak handles: " + Stderr.causeOf(e);
      }
    }
    handles = opened;
    layout = found;
    whyNoAges = reason;
  }

  void noteGaps(Journal journal) {
    if (heap == null) {
      journal.note(
          Note.Kind.NO_GENERATIONS,
          "",
          "Tenure does not know the generations of " + Heap.collectorName());
    }
    if (handles == null) {
      journal.note(Note.Kind.NO_AGES, "", whyNoAges);
    }
  }

  /** A count that rises whenever the old generation is examined. */
  long oldCollections() {
    return heap == null ? 0 : heap.pauses(PauseKind.FULL) + heap.pauses(PauseKind.MARKING);
  }

  Header header(boolean attached, boolean exact) {
    return new Header(
        pid,
        System.currentTimeMillis(),
        program(),
        System.getProperty("java.version"),
        heap == null ? Heap.collectorName() : heap.collector.label,
        attached,
        exact,
        flags.all());
  }

  /** The main class or jar. The arguments after it may hold secrets. */
  private static String program() {
    String command = System.getProperty("sun.java.command", "");
    String classPath = System.getProperty("java.class.path", "");
    // A jar's path may hold spaces, and is then the whole class path.
    String first =
        !classPath.isEmpty() && command.startsWith(classPath) && classPath.endsWith(".jar")
            ? classPath
            : command.split(" ", 2)[0];
    return first.substring(Math.max(first.lastIndexOf('/'), first.lastIndexOf('\\')) + 1);
  }
}
