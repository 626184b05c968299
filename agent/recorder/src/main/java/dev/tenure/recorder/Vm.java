package dev.tenure.recorder;

import dev.tenure.format.Header;
import dev.tenure.recorder.area.Areas;
import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.hotspot.Backtraces;
import dev.tenure.recorder.hotspot.Flags;
import dev.tenure.recorder.hotspot.Handles;
import dev.tenure.recorder.hotspot.Internals;
import dev.tenure.recorder.hotspot.NativeLock;
import dev.tenure.recorder.hotspot.Privates;
import dev.tenure.recorder.instrument.Rewriting;
import dev.tenure.recorder.output.FileClaim;
import java.lang.instrument.Instrumentation;

/** Tenure's hold on this JVM: what is set up once, and what could not be. */
final class Vm {
  final Instrumentation instrumentation;
  final AllocationMeter meter;
  final Flags flags;
  final Rewriting rewriting;
  private final Internals internals;
  final long pid;

  final HeapAccess heap;
  final FileClaim.Lock fileLock;
  final Backtraces backtraces;

  Vm(
      Instrumentation instrumentation,
      Internals internals,
      AllocationMeter meter,
      Flags flags,
      Rewriting rewriting)
      throws ReflectiveOperationException {
    this.instrumentation = instrumentation;
    this.internals = internals;
    this.meter = meter;
    this.flags = flags;
    this.rewriting = rewriting;
    pid = internals.pid();
    heap = new HeapAccess(internals, flags, meter);
    fileLock = findLock();
    backtraces = Backtraces.open(new Privates(instrumentation));
  }

  private FileClaim.Lock findLock() {
    try {
      return new NativeLock(Handles.open(internals), new Privates(instrumentation))::tryLock;
    } catch (ReflectiveOperationException | RuntimeException | LinkageError noJnaOrNoPosix) {
      return FileClaim.Lock.BY_CHANNEL;
    }
  }

  Areas areas(boolean pausesForStrings) {
    return new Areas(instrumentation, internals, heap.counters, pausesForStrings);
  }

  Header header(boolean attached, boolean exact) {
    return new Header(
        pid,
        System.currentTimeMillis(),
        program(),
        System.getProperty("java.version"),
        heap.label(),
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
