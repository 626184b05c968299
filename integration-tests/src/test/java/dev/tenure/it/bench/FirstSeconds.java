package dev.tenure.it.bench;

import dev.tenure.it.bench.work.Worker;
import dev.tenure.it.bench.work.Workload;
import dev.tenure.it.harness.Fork;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** What each contender gets done in the 30 s after its launch, start-up and warm-up included. */
final class FirstSeconds {
  private static final long MILLIS = 30_000;

  private FirstSeconds() {}

  static Table measure(Settings settings) {
    Table table = new Table("operations in the first 30 s", settings.contenders());
    for (Workload workload : settings.workloads) {
      Map<Contender, Long> done = new EnumMap<>(Contender.class);
      settings.contenders().forEach(each -> done.put(each, operations(settings, each, workload)));
      long usual = done.get(Contender.NONE);
      table.row(
          workload.title,
          contender ->
              contender == Contender.NONE
                  ? String.format(Locale.ROOT, "%,d", usual)
                  : Math.round(100.0 * done.get(contender) / usual) + "%");
    }
    return table;
  }

  private static long operations(Settings settings, Contender contender, Workload workload) {
    long launched = System.nanoTime();
    try (Fork fork = settings.worker(contender, workload)) {
      fork.awaitLine(Worker.CHECKSUM);
      long done = Heat.work(fork, MILLIS - (System.nanoTime() - launched) / 1_000_000).operations();
      contender.checkThatItRan(fork.awaitExit());
      return done;
    }
  }
}
