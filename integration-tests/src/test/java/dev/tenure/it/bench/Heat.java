package dev.tenure.it.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.bench.work.Progress;
import dev.tenure.it.bench.work.Worker;
import dev.tenure.it.bench.work.Workload;
import dev.tenure.it.harness.Fork;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** One JVM for each contender on one workload. Only one of them is ever running. */
final class Heat {
  private static final long STEP_MILLIS = 1000;

  /** A JVM is warm once the JIT has worked for less than this in each of two steps running. */
  private static final long QUIET_COMPILE_MILLIS = 100;

  private final Settings settings;
  private final Workload workload;
  private final Random random;
  private final Map<Contender, Fork> forks = new EnumMap<>(Contender.class);
  private final Map<Contender, Progress> measured = new EnumMap<>(Contender.class);
  private final Set<String> checksums = new HashSet<>();

  Heat(Settings settings, Workload workload, Random random) {
    this.settings = settings;
    this.workload = workload;
    this.random = random;
  }

  /** Returns what each contender did in its measured turns. */
  Map<Contender, Progress> run() {
    if (settings.noPause) {
      shuffled(settings.contenders()).forEach(contender -> race(List.of(contender)));
    } else {
      race(settings.contenders());
    }
    assertThat(checksums).as("results of %s", workload).hasSize(1);
    return measured;
  }

  private void race(List<Contender> contenders) {
    shuffled(contenders).forEach(this::warmUp);
    // Not measured: timers that fell due during the others' warm-ups all fire in this round.
    round(contenders);
    contenders.forEach(contender -> forks.get(contender).send(Worker.RESET));
    for (int turn = 0; turn < settings.turns; turn++) {
      round(contenders);
    }
    for (Contender contender : contenders) {
      Fork fork = forks.get(contender);
      fork.resume();
      contender.checkThatItRan(fork.awaitExit());
    }
  }

  private void warmUp(Contender contender) {
    Fork fork = settings.worker(contender, workload);
    forks.put(contender, fork);
    checksums.add(fork.awaitLine(Worker.CHECKSUM));
    long millis = 0;
    long compiled = 0;
    for (int quiet = 0;
        millis < settings.warmUpMillis || (quiet < 2 && millis < settings.maxWarmUpMillis);
        millis += STEP_MILLIS) {
      long before = compiled;
      compiled = work(fork, STEP_MILLIS).compileMillis();
      quiet = compiled - before < QUIET_COMPILE_MILLIS ? quiet + 1 : 0;
    }
    System.err.printf("  %s: warmed for %d s%n", contender.title, millis / 1000);
    pause(fork);
  }

  private void round(List<Contender> contenders) {
    for (Contender contender : shuffled(contenders)) {
      measured.put(contender, work(forks.get(contender), settings.turnMillis));
      pause(forks.get(contender));
    }
  }

  static Progress work(Fork fork, long millis) {
    // Sent first, so that a paused JVM's background threads get no head start on its work.
    fork.send(Long.toString(millis));
    fork.resume();
    return Progress.parse(fork.awaitLine(Progress.PREFIX));
  }

  private void pause(Fork fork) {
    if (!settings.noPause) {
      fork.pause();
    }
  }

  private List<Contender> shuffled(List<Contender> contenders) {
    List<Contender> order = new ArrayList<>(contenders);
    Collections.shuffle(order, random);
    return order;
  }
}
