package dev.tenure.recorder.area;

import dev.tenure.format.GcEvent;
import dev.tenure.format.Interval;
import dev.tenure.format.Note;
import dev.tenure.recorder.gc.Notice;
import dev.tenure.recorder.hotspot.Handles;
import dev.tenure.recorder.hotspot.Internals;
import dev.tenure.recorder.hotspot.Jvmti;
import dev.tenure.recorder.hotspot.PerfCounters;
import dev.tenure.recorder.hotspot.Privates;
import dev.tenure.recorder.loader.LoaderCensus;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.sampling.Sample;
import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/**
 * All that a recording holds besides the heap's traffic. Once open, it is the recorder thread's.
 */
public final class Areas implements AutoCloseable {
  private final Instrumentation instrumentation;
  private final Internals internals;
  private final PerfCounters counters;
  private final boolean pausesForStrings;
  private final ErrorHook errors = new ErrorHook();

  private @Nullable LoaderCensus loaders;
  private @Nullable Readings readings;
  private @Nullable Exhaustion exhaustion;
  private @Nullable TypeLayouts layouts;
  private boolean notedOverflow;

  public Areas(
      Instrumentation instrumentation,
      Internals internals,
      PerfCounters counters,
      boolean pausesForStrings) {
    this.instrumentation = instrumentation;
    this.internals = internals;
    this.counters = counters;
    this.pausesForStrings = pausesForStrings;
  }

  /** Until {@link #close}. */
  public void watchClasses() {
    loaders = new LoaderCensus(instrumentation.getAllLoadedClasses());
    instrumentation.addTransformer(loaders, true);
    instrumentation.addTransformer(errors, true);
  }

  /** May take a pause, so it comes before the recording's clock starts. */
  public void watchErrors() {
    if (loaders != null) {
      errors.ensureInstalled(instrumentation);
    }
  }

  /** Runs everything once, so that no class is left to load when heap or metaspace is full. */
  public void open(Journal journal) {
    Privates privates = new Privates(instrumentation);
    Handles handles = null;
    Jvmti jvmti = null;
    try {
      handles = Handles.open(internals);
      jvmti = Jvmti.open(handles, privates);
      layouts = new TypeLayouts(instrumentation, jvmti, journal);
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      journal.note(
          Note.Kind.LIMIT,
          "",
          "the layouts of types, and errors for lack of heap or metaspace, are not recorded without"
              + " the VM's tool interface");
    }
    exhaustion = new Exhaustion(jvmti);
    readings =
        new Readings(
            counters,
            privates,
            new Buffers(internals, privates),
            StringTable.open(privates, handles, pausesForStrings, journal));
    read(new Interval(0));
  }

  public void saw(Sample sample, int stackId) {
    if (layouts != null) {
      layouts.saw(sample, stackId);
    }
  }

  /** Takes what the ring holds of a collection. */
  public void heard(Object item) {
    if (exhaustion != null) {
      exhaustion.heard(
          item instanceof GcEvent
              ? ((GcEvent) item).cause
              : item instanceof Notice ? ((Notice) item).cause : "");
    }
  }

  /** May be repeated if it runs out of heap, and counts nothing twice. */
  public void closeInterval(Journal journal, boolean last) {
    if (readings == null || exhaustion == null) {
      return;
    }
    read(journal.interval());
    readings.count(journal.interval(), last);
    exhaustion.count(journal.interval());
    if (loaders != null && loaders.overflowed() && !notedOverflow) {
      notedOverflow = true;
      journal.note(
          Note.Kind.LIMIT, "", "class loaders past the first 100,000 alive are not counted");
    }
  }

  private void read(Interval interval) {
    if (loaders != null) {
      interval.setLoaders(loaders.read());
    }
    if (readings != null) {
      readings.read(interval.gauges());
    }
  }

  @Override
  public void close() {
    if (loaders != null) {
      instrumentation.removeTransformer(loaders);
      instrumentation.removeTransformer(errors);
    }
  }
}
