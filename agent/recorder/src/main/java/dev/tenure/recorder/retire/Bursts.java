package dev.tenure.recorder.retire;

import dev.tenure.recorder.jfr.Jfr;
import dev.tenure.recorder.jfr.JfrSample;
import dev.tenure.recorder.sampling.Stirrer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JFR's bursts, with the stirring that makes them fair. */
public final class Bursts {
  /** Threads that were not stirred may have made this much, and JFR is still believed. */
  private static final double MAX_UNSTIRRED_SHARE = 0.1;

  final Jfr jfr;
  private final Stirrer stirrer;

  public Bursts(Jfr jfr, Stirrer stirrer) {
    this.jfr = jfr;
    this.stirrer = stirrer;
  }

  /** Returns false if JFR cannot be used. */
  boolean start(Balance lately) {
    boolean started = jfr.start();
    if (started) {
      stirrer.start(lately.vmPerSecond());
    }
    return started;
  }

  /** The samples of a burst that has ended, once. Null if there is none. */
  @Nullable List<JfrSample> poll() {
    List<JfrSample> samples = jfr.poll();
    if (samples != null) {
      stirrer.stop();
    }
    return samples;
  }

  /** Whether the threads that made nearly all of the last burst's bytes met live probes. */
  boolean wasStirred(List<JfrSample> samples, Balance during) {
    Map<Long, Double> bytesByThread = new HashMap<>();
    samples.forEach(
        sample -> bytesByThread.merge(sample.threadId, (double) sample.weightBytes, Double::sum));
    double bytes = Sums.of(samples, sample -> (double) sample.weightBytes);
    double unstirred = 0;
    for (Map.Entry<Long, Double> thread : bytesByThread.entrySet()) {
      double share = thread.getValue() / bytes;
      unstirred += stirrer.hasStirred(thread.getKey(), share * during.vmBytes) ? 0 : share;
    }
    return unstirred <= MAX_UNSTIRRED_SHARE;
  }
}
