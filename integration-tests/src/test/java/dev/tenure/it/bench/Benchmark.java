package dev.tenure.it.bench;

import dev.tenure.it.bench.work.Progress;
import dev.tenure.it.bench.work.Workload;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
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
    if (settings.forks < 1 || settings.turns < 1 || settings.starts < 1) {
      throw new ParameterException(
          spec.commandLine(), "--forks, --turns and --starts must be at least 1");
    }
    System.out.printf("%n%s%n%n", settings.describe());
    for (Settings.Part part : settings.parts) {
      switch (part) {
        case STEADY -> steady();
        case FIRST -> System.out.println(FirstSeconds.measure(settings));
        case START -> System.out.println(StartUp.measure(settings));
        case LEAK -> System.out.println(SmallestLeak.measure(settings));
        case MICRO -> micro();
      }
    }
  }

  private void steady() {
    Results results = new Results(settings.contenders());
    Random order = new Random(1);
    for (int fork = 1; fork <= settings.forks; fork++) {
      for (Workload workload : settings.workloads) {
        System.err.printf("%s, fork %d of %d%n", workload.title, fork, settings.forks);
        results.add(workload, new Heat(settings, workload, order).run());
      }
    }
    List.of(
            results.time(
                "time per operation", done -> (double) done.busyNanos() / done.operations()),
            results.time(
                "CPU per operation, all threads",
                done -> (double) done.cpuNanos() / done.operations()),
            results.time("p99 of an operation", Progress::p99Nanos),
            results.amounts(
                "KB allocated per operation",
                done -> done.allocatedBytes() / 1024.0 / done.operations()),
            results.amounts("MB resident", done -> done.residentBytes() / 1048576.0))
        .forEach(System.out::println);
  }

  private static void micro() {
    try {
      new Runner(new OptionsBuilder().include("bench.micro").build()).run();
    } catch (RunnerException e) {
      throw new IllegalStateException(e);
    }
  }
}
