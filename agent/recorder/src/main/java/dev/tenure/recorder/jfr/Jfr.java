package dev.tenure.recorder.jfr;

import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.hotspot.Internals;
import dev.tenure.recorder.hotspot.Threads;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Takes bursts of JFR samples, on a thread of their own, since each takes most of a second. */
public final class Jfr {
  /** Work that a burst's samples call for. It counts as part of the burst. */
  public interface FollowUp {
    void after(List<JfrSample> samples) throws InterruptedException;
  }

  private static final long EXIT_WAIT_MILLIS = 1500;

  private static final long BUSY_NANOS = 30_000_000_000L;

  private final AllocationMeter meter;
  private final @Nullable FollowUp followUp;
  private final AtomicReference<@Nullable List<JfrSample>> result = new AtomicReference<>();

  /** In place of an interrupt, which would close the files that JFR shares with the application. */
  private final CountDownLatch closed = new CountDownLatch(1);

  private volatile @Nullable String failure;
  private volatile long busyUntilNanos = System.nanoTime();
  private @Nullable Thread thread;
  private boolean running;

  public Jfr(AllocationMeter meter, @Nullable FollowUp followUp) {
    this.meter = meter;
    this.followUp = followUp;
  }

  /** Whether bursts are wanted even when the probes seem to see everything. */
  public boolean hasFollowUp() {
    return followUp != null;
  }

  /** Why JFR cannot be used, for good or for now, once that has been found. */
  public @Nullable String failure() {
    return failure == null && System.nanoTime() - busyUntilNanos < 0
        ? "the application is recording with it, and would gain Tenure's events"
        : failure;
  }

  /** Returns false if JFR cannot be used. */
  public boolean start() {
    if (failure() == null) {
      thread = Threads.daemon("jfr", this::run);
      thread.start();
      running = true;
    }
    return running;
  }

  private void run() {
    TenureProbe.mute();
    List<JfrSample> samples = Collections.emptyList();
    try {
      samples = take();
    } catch (InterruptedException | OutOfMemoryError byTheApplication) {
      // The next burst will do.
    } catch (RuntimeException | Error e) {
      failure = e.toString();
    } finally {
      meter.chargeAgentSince(0);
      result.set(samples);
    }
  }

  /** A burst on the caller's thread. Without JFR it has no samples, and is still followed up. */
  public List<JfrSample> take() throws InterruptedException {
    List<JfrSample> samples = Collections.emptyList();

    if (Internals.JDK < 16) {
      failure = "it samples allocation from JDK 16 on";
    }
    try {
      if (failure == null && OtherRecordings.areRunning(null)) {
        busyUntilNanos = System.nanoTime() + BUSY_NANOS;
      } else if (failure == null) {
        samples = JfrBurst.take(closed);
      }
    } catch (IOException | RuntimeException | LinkageError e) {
      failure = e.toString();
    }
    if (followUp != null && closed.getCount() > 0) {
      followUp.after(samples);
    }
    return samples;
  }

  public boolean isRunning() {
    return running;
  }

  /** The samples of a burst that has ended, once. Null if there is none. */
  public @Nullable List<JfrSample> poll() {
    List<JfrSample> samples = result.getAndSet(null);
    running &= samples == null;
    return samples;
  }

  /** Lets a burst that is under way delete its file. */
  public void close() throws InterruptedException {
    closed.countDown();
    if (thread != null) {
      thread.join(EXIT_WAIT_MILLIS);
    }
  }
}
