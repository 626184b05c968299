package dev.tenure.it.bench;

import dev.tenure.it.bench.work.Progress;
import dev.tenure.it.bench.work.Workload;
import java.util.Random;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs the heats, with progress on stderr, and prints the tables on stdout. */
@Command(name = "bench", showDefaultValues = true, sortOptions = false)
public final class Benchmark implements Runnable {
  @Mixin private final Settings settings = new Settings();
  @Spec private CommandSpec spec;

  private Benchmark() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmark()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public void run() {
    if (settings.forks < 1 || settings.turns < 1) {
      throw new ParameterException(spec.commandLine(), "--forks and --turns must be at least 1");
    }
    Results results = new Results(settings.contenders());
    Random order = new Random(1);
    for (int fork = 1; fork <= settings.forks; fork++) {
      for (Workload workload : settings.workloads) {
        System.err.printf("%s, fork %d of %d%n", workload.title, fork, settings.forks);
        results.add(workload, new Heat(settings, workload, order).run());
      }
    }
    System.out.printf("%n%s%n%n", settings.describe());
    System.out.println(results.time("time per operation", Progress::busyNanos));
    System.out.println(results.time("CPU per operation, all threads", Progress::cpuNanos));
    System.out.println(results.bytes());
    if (settings.starts > 0) {
      System.out.println(StartUp.measure(settings));
    }
  }
}
