package dev.tenure.it.fixing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.bench.TuneTrial;
import dev.tenure.it.bench.Tuned;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs the advised flags, and sets the GC log beside the prediction. TuneBenchmark does more. */
class TuneIT {
  @Test
  void theAdviceEndsPrematurePromotion() {
    TuneTrial trial = new TuneTrial(Tuned.PREMATURE, Jdk.current(), Collector.G1);
    TuneTrial.Outcome outcome = followAdvice(trial);
    assertThat(5 * outcome.real().promotedBytes()).isLessThan(trial.untuned().promotedBytes());
  }

  @Tag("tools")
  @Test
  void predictsARealLibrary() {
    followAdvice(new TuneTrial(Tuned.H2, Jdk.current(), Collector.SERIAL));
  }

  private static TuneTrial.Outcome followAdvice(TuneTrial trial) {
    assertThat(trial.tuning.at("/advice/throughput").isObject()).as("%s", trial.tuning).isTrue();
    TuneTrial.Outcome outcome = trial.check(trial.tuning.at("/advice/throughput"));
    assertThat(outcome.met()).as("%s", outcome).isTrue();
    return outcome;
  }
}
