package dev.tenure.it.bench;

import dev.tenure.it.bench.work.Worker;
import dev.tenure.it.bench.work.Workload;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The benchmark's options. */
final class Settings {
  /** What can be measured. */
  enum Part {
    STEADY,
    FIRST,
    START,
    LEAK,
    MICRO
  }

  @Option(names = "--parts", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
  Set<Part> parts = EnumSet.allOf(Part.class);

  @Option(names = "--workloads", split = ",", description = "Which workloads to run.")
  Set<Workload> workloads = EnumSet.allOf(Workload.class);

  @Option(names = "--contenders", split = ",", description = "What to set beside no agent.")
  Set<Contender> rivals = EnumSet.complementOf(EnumSet.of(Contender.NONE));

  @Option(names = "--forks", description = "JVMs for each workload and contender.")
  int forks = 2;

  @Option(names = "--warm-up-millis", description = "The least that each JVM first works alone.")
  long warmUpMillis = 5000;

  @Option(names = "--max-warm-up-millis", description = "The most, while the JIT is still busy.")
  long maxWarmUpMillis = 25_000;

  @Option(names = "--turns", description = "Measured turns for each JVM.")
  int turns = 8;

  @Option(names = "--turn-millis", description = "The length of a turn.")
  long turnMillis = 250;

  @Option(names = "--no-pause", description = "Measure each JVM straight after its warm-up.")
  boolean noPause;

  @Option(names = "--starts", description = "Timed starts for each contender.")
  int starts = 7;

  @Option(names = "--jdk", description = "The home of the JDK to measure.")
  Path jdkHome = Jdk.current().home();

  @Option(names = "--collector", description = "One of ${COMPLETION-CANDIDATES}.")
  Collector collector = Collector.G1;

  @Option(names = "--agent", description = "More options for Tenure, such as retire=off.")
  List<String> agentOptions = new ArrayList<>();

  @Option(names = "--help", usageHelp = true, description = "Print this.")
  boolean help;

  /** No agent comes first, and is always there: every figure is relative to it. */
  List<Contender> contenders() {
    return List.copyOf(EnumSet.of(Contender.NONE, rivals.toArray(Contender[]::new)));
  }

  Jdk jdk() {
    return Jdk.at(jdkHome).orElseThrow(() -> new IllegalArgumentException("no JDK in " + jdkHome));
  }

  String describe() {
    return "%s, %s, %s cores. Forks: %s. Warm-up: %s to %s ms. Turns: %s of %s ms%s. Agent options: %s."
        .formatted(
            jdk(),
            collector,
            Runtime.getRuntime().availableProcessors(),
            forks,
            warmUpMillis,
            maxWarmUpMillis,
            turns,
            turnMillis,
            noPause ? ", not paused" : "",
            agentOptions.isEmpty() ? "none" : String.join(",", agentOptions));
  }

  Fork worker(Contender contender, Workload workload) {
    // Touched from the start, so that the heap is the same part of everyone's resident memory.
    return withClassPath(contender).flags("-XX:+AlwaysPreTouch").start(Worker.class, workload);
  }

  Jvm withClassPath(Contender contender) {
    return jvm(contender)
        .classPath(
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toArray(Path[]::new));
  }

  Jvm jvm(Contender contender) {
    Jvm jvm =
        Jvm.on(jdk())
            .collector(collector)
            .flags("-Xms512m", "-Xmx512m")
            .withoutGcLog()
            .timeout(Duration.ofMinutes(2).plusMillis(turnMillis));
    return contender.configure(jvm, agentOptions);
  }
}
