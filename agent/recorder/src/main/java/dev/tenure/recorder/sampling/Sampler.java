package dev.tenure.recorder.sampling;

import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.output.Shortage;
import dev.tenure.recorder.ring.Ring;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Array;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Takes a sample, on the application's thread: no lock, no I/O and no class loading. */
public final class Sampler implements TenureProbe.Sink {
  /** How long an exact count waits for room. The recorder might need a lock that is held here. */
  private static final long EXACT_PATIENCE_NANOS = 1_000_000_000;

  private final Instrumentation instrumentation;
  private final AllocationMeter meter;
  private final Levels levels;
  private final @Nullable Tagger tagger;
  private final Ring<Object> ring;
  private final long patienceNanos;
  private final AtomicLong lostSamples = new AtomicLong();
  private final AtomicLong lostBytes = new AtomicLong();

  public Sampler(
      Instrumentation instrumentation,
      AllocationMeter meter,
      Levels levels,
      @Nullable Tagger tagger,
      Ring<Object> ring,
      boolean exact) {
    this.instrumentation = instrumentation;
    this.meter = meter;
    this.levels = levels;
    this.tagger = tagger;
    this.ring = ring;
    patienceNanos = exact ? EXACT_PATIENCE_NANOS : 0;
    warmUp();
  }

  /** Runs every call once, so that each is linked before an application thread makes it. */
  private void warmUp() {
    Ring<Object> scratch = new Ring<>(2);
    Sample sample = take(new int[1], 0, 1, TenureProbe.CERTAIN);
    publish(sample, scratch);
    drop(sample);
    lostSamples.set(0);
    lostBytes.set(0);
  }

  @Override
  public void sample(Object object, int site, int units, int level) {
    if (Shortage.isAcute()) {
      lose(Levels.weight(units, level) * instrumentation.getObjectSize(object));
      return;
    }
    long mark = meter.mark();
    Sample sample = take(object, site, units, level);
    if (!publish(sample, ring)) {
      drop(sample);
    }
    meter.chargeAgentSince(mark);
  }

  private Sample take(Object object, int site, int units, int level) {
    long sizeBytes = instrumentation.getObjectSize(object);
    double weight = Levels.weight(units, level);
    levels.spend(site, level, weight * sizeBytes);
    Sample sample = new Sample(site, units, object.getClass(), sizeBytes, weight);
    sample.length = sample.type.isArray() ? Array.getLength(object) : 0;
    if (tagger != null) {
      tagger.tag(sample, object);
    }
    return sample;
  }

  @SuppressWarnings(
      "ThreadPriorityCheck") // Parking could use up a permit meant for the application.
  private boolean publish(Sample sample, Ring<Object> to) {
    while (!to.offer(sample)) {
      if (System.nanoTime() - sample.nanoTime >= patienceNanos || Shortage.isAcute()) {
        return false;
      }
      // A virtual thread would unmount, perhaps holding a lock that its scheduler needs for that.
      if (!Thread.currentThread().getClass().getName().equals("java.lang.VirtualThread")) {
        Thread.yield();
      }
    }
    return true;
  }

  /** Frees a sample's handle. */
  public void discard(Sample sample) {
    if (tagger != null) {
      tagger.untag(sample);
    }
  }

  /** Also counts it as lost. */
  public void drop(Sample sample) {
    discard(sample);
    lose(sample.weight * sample.sizeBytes);
  }

  private void lose(double weightBytes) {
    lostSamples.incrementAndGet();
    lostBytes.addAndGet((long) weightBytes);
  }

  public long takeLostSamples() {
    return lostSamples.getAndSet(0);
  }

  public long lostBytes() {
    return lostBytes.get();
  }
}
