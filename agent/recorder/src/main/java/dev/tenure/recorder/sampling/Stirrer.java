package dev.tenure.recorder.sampling;

import dev.tenure.recorder.hotspot.AllocationMeter;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.jspecify.annotations.Nullable;

/**
 * Makes JFR's samples fair. JFR takes the object that ends a TLAB, which in a regular loop can be
 * the same site's every time. So while it runs, live probes hit more often than they sample, and
 * each extra hit allocates a pad of random size that moves where the TLAB will end.
 */
public final class Stirrer implements TenureProbe.Sink {
  /** Several to a TLAB of the usual size. The pads then add 1.6% to what the thread allocates. */
  private static final double BYTES_PER_PAD = 128 << 10;

  private static final double MAX_BYTES_PER_PAD = 4 * BYTES_PER_PAD;
  private static final int PAD_BITS = 12;
  private static final int SLOTS = 256;

  /** Read by nobody. It keeps the JIT from removing the pad. */
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] pad;

  private final TenureProbe.Sink sampler;
  private final AllocationMeter meter;

  /** Pads since the start, by thread id. Threads that share a slot vouch for each other. */
  private final AtomicIntegerArray pads = new AtomicIntegerArray(SLOTS);

  // The recorder thread's alone.
  private double padsPerSecond;

  public Stirrer(TenureProbe.Sink sampler, AllocationMeter meter) {
    this.sampler = sampler;
    this.meter = meter;
    // Links each call before an application thread makes it.
    addPad(0);
  }

  @Override
  public void sample(Object object, int site, int units, int stirredLevel) {
    int level = Levels.withoutStirring(stirredLevel);
    if (level != stirredLevel) {
      long random = System.nanoTime() * 0x9E3779B97F4A7C15L;
      random = (random ^ random >>> 32) * 0xBF58476D1CE4E5B9L;
      double kept = Levels.weight(units, Levels.ofHits(stirredLevel)) / Levels.weight(units, level);
      if ((random >>> 32) >= kept * (1L << 32)) {
        addPad((int) random >>> (Integer.SIZE - PAD_BITS));
        return;
      }
    }
    sampler.sample(object, site, units, level);
  }

  @SuppressWarnings("deprecation") // Its replacement, threadId, came with Java 19.
  private void addPad(int bytes) {
    long mark = meter.mark();
    pad = new byte[bytes];
    pads.incrementAndGet((int) (Thread.currentThread().getId() % SLOTS));
    meter.chargeAgentSince(mark);
  }

  /** Takes effect at the governor's next adjustment. */
  public void start(double allocatedPerSecond) {
    for (int slot = 0; slot < SLOTS; slot++) {
      pads.set(slot, 0);
    }
    padsPerSecond = allocatedPerSecond / BYTES_PER_PAD;
  }

  public void stop() {
    padsPerSecond = 0;
  }

  double padsPerSecond() {
    return padsPerSecond;
  }

  /**
   * Whether a thread had enough pads for what it allocated between start and stop. Going by the
   * clock would take a long pause for a lack of them.
   */
  public boolean hasStirred(long threadId, double bytes) {
    return pads.get((int) (threadId % SLOTS)) * MAX_BYTES_PER_PAD >= bytes;
  }
}
