package dev.tenure.recorder;

import dev.tenure.format.Counter;
import dev.tenure.format.Estimate;
import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.hotspot.Management;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.retire.Balance;
import dev.tenure.recorder.sampling.Sampler;
import dev.tenure.recorder.sampling.Sites;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/**
 * All that has been allocated, and how much of it was Tenure's own or lost. Only the recorder
 * thread uses it.
 */
final class Totals {
  private final AllocationMeter meter;
  private final Sites sites;
  private final Sampler sampler;
  private final @Nullable CompilationMXBean jit =
      Management.HAS_BEANS ? ManagementFactory.getCompilationMXBean() : null;

  private long mark;
  private long bookedLostBytes;
  private long bookedTotalBytes;
  private long bookedAgentBytes;

  Totals(AllocationMeter meter, Sites sites, Sampler sampler) {
    this.meter = meter;
    this.sites = sites;
    this.sampler = sampler;
    bookedAgentBytes = meter.agentBytes();
    bookedTotalBytes = totalBytes();
  }

  /** Counts what the recorder thread has allocated as Tenure's. */
  void chargeSelf() {
    mark = meter.chargeAgentSince(mark);
  }

  private long totalBytes() {
    return Management.HAS_EXTENSIONS
        ? meter.totalBytes()
        : Math.round(sites.allocated().bytes()) + sampler.lostBytes();
  }

  Balance balance(long runningMillis) {
    Estimate probed = sites.allocated();
    return new Balance(
        runningMillis,
        (double) (totalBytes() - meter.agentBytes()),
        probed.bytes() + sampler.lostBytes(),
        probed.bytesVariance(),
        jit == null ? 0 : jit.getTotalCompilationTime());
  }

  /** Adds what is new to the open interval. */
  void bookTo(Journal journal) {
    chargeSelf();
    long agentBytes = meter.agentBytes() - bookedAgentBytes;
    // A thread of Tenure's may be charged after its bytes were booked, which is made up for later.
    long applicationBytes = Math.max(0, totalBytes() - bookedTotalBytes - agentBytes);
    bookedAgentBytes += agentBytes;
    bookedTotalBytes += agentBytes + applicationBytes;
    journal.add(Counter.ALLOCATED_BYTES, applicationBytes);
    journal.add(Counter.AGENT_BYTES, agentBytes);
    journal.add(Counter.LOST_SAMPLES, sampler.takeLostSamples());
    long lostBytes = sampler.lostBytes() - bookedLostBytes;
    bookedLostBytes += lostBytes;
    journal.add(Counter.LOST_BYTES, lostBytes);
  }
}
