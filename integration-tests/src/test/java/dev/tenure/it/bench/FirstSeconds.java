package dev.tenure.it.bench;

import dev.tenure.it.bench.work.Progress;
import dev.tenure.it.bench.work.Worker;
import dev.tenure.it.bench.work.Workload;
import dev.tenure.it.harness.Fork;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What each contender gets done in the first 30 s that it runs, start-up and warm-up included. The
 * JVMs take turns, so that the machine's drift reaches all alike.
 */
final class FirstSeconds {
  private static final long MILLIS = 30_000;

  /** Longer than a burst of Tenure's, which goes by the clock. */
  private static final long TURN_MILLIS = 1000;

  private static final class Runner {
    final Contender contender;
    final Fork fork;
    final long startUpMillis;
    long leftMillis;
    long operations;

    Runner(Settings settings, Contender contender, Workload workload) {
      this.contender = contender;
      long launched = System.nanoTime();
      fork = settings.worker(contender, workload);
      fork.awaitLine(Worker.CHECKSUM);
      startUpMillis = (System.nanoTime() - launched) / 1_000_000;
      leftMillis = MILLIS - startUpMillis;
      fork.pause();
    }

    void takeTurn() {
      if (leftMillis > 0) {
        Progress progress = Heat.work(fork, Math.min(TURN_MILLIS, leftMillis));
        fork.pause();
        operations = progress.operations();
        leftMillis = MILLIS - startUpMillis - progress.busyNanos() / 1_000_000;
      }
    }
  }

  private FirstSeconds() {}

  static Table measure(Settings settings) {
    List<Contender> contenders = settings.contenders();
    Table table = new Table("operations in the first 30 s", contenders);
    for (Workload workload : settings.workloads) {
      List<Runner> runners = new ArrayList<>();
      contenders.forEach(contender -> runners.add(new Runner(settings, contender, workload)));
      race(runners);
      long usual = runners.get(0).operations;
      table.row(
          workload.title,
          contender ->
              contender == Contender.NONE
                  ? String.format(Locale.ROOT, "%,d", usual)
                  : Math.round(
                          100.0 * runners.get(contenders.indexOf(contender)).operations / usual)
                      + "%");
    }
    return table;
  }

  private static void race(List<Runner> runners) {
    while (runners.stream().anyMatch(runner -> runner.leftMillis > 0)) {
      runners.forEach(Runner::takeTurn);
    }
    for (Runner runner : runners) {
      runner.fork.resume();
      runner.contender.checkThatItRan(runner.fork.awaitExit());
    }
  }
}
