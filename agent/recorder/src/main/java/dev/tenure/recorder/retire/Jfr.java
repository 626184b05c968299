package dev.tenure.recorder.retire;

import dev.tenure.format.Note;
import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.hotspot.Threads;
import dev.tenure.recorder.output.Journal;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Takes bursts of JFR samples on a thread of their own, since starting JFR takes a long time. */
public final class Jfr {
  private static final long EXIT_WAIT_MILLIS = 1500;

  private final Journal journal;
  private final AllocationMeter meter;
  private @Nullable FutureTask<List<JfrSample>> burst;
  private @Nullable Thread thread;
  private boolean failed;

  public Jfr(Journal journal, AllocationMeter meter) {
    this.journal = journal;
    this.meter = meter;
  }

  /** Returns false if JFR cannot be used. */
  boolean start() {
    if (!failed) {
      burst = new FutureTask<>(this::take);
      thread = Threads.daemon("jfr", burst);
      thread.start();
    }
    return !failed;
  }

  private List<JfrSample> take() throws Exception {
    TenureProbe.mute();
    try {
      String version = System.getProperty("java.specification.version");
      if (version.startsWith("1.") || Integer.parseInt(version) < 16) {
        throw new UnsupportedOperationException("it samples allocation from JDK 16 on");
      }
      return JfrBurst.take();
    } finally {
      meter.chargeAgentSince(0);
    }
  }

  boolean isRunning() {
    return burst != null && !burst.isDone();
  }

  /** The samples of a burst that has ended, once. Null if there is none. */
  @Nullable List<JfrSample> poll() throws InterruptedException {
    FutureTask<List<JfrSample>> done = burst;
    if (done == null || !done.isDone()) {
      return null;
    }
    burst = null;
    try {
      return done.get();
    } catch (ExecutionException e) {
      failed = true;
      journal.note(Note.Kind.NO_JFR, "", "JFR cannot be used: " + e.getCause());
      return Collections.emptyList();
    }
  }

  /** Lets a burst that is under way delete its file. */
  public void close() throws InterruptedException {
    if (thread != null) {
      thread.interrupt();
      thread.join(EXIT_WAIT_MILLIS);
    }
  }
}
