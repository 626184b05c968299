package dev.tenure.it.bench;

import dev.tenure.it.bench.work.Workload;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;

/** The benchmark's options. */
final class Settings {
  @Option(names = "--workloads", split = ",", description = "Which workloads to run.")
  Set<Workload> workloads = EnumSet.allOf(Workload.class);

  @Option(names = "--contenders", split = ",", description = "What to set beside no agent.")
  Set<Contender> rivals = EnumSet.complementOf(EnumSet.of(Contender.NONE));

  @Option(names = "--forks", description = "JVMs for each workload and contender.")
  int forks = 2;

  @Option(names = "--warm-up-millis", description = "How long each JVM first works alone.")
  long warmUpMillis = 7500;

  @Option(names = "--turns", description = "Measured turns for each JVM.")
  int turns = 8;

  @Option(names = "--turn-millis", description = "The length of a turn.")
  long turnMillis = 250;

  @Option(names = "--no-pause", description = "Measure each JVM straight after its warm-up.")
  boolean noPause;

  @Option(names = "--starts", description = "Timed starts for each contender; 0 for none.")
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
    return "%s, %s, %s cores. Forks: %s. Warm-up: %s ms. Turns: %s of %s ms%s. Agent options: %s."
        .formatted(
            jdk(),
            collector,
            Runtime.getRuntime().availableProcessors(),
            forks,
            warmUpMillis,
            turns,
            turnMillis,
            noPause ? ", not paused" : "",
            agentOptions.isEmpty() ? "none" : String.join(",", agentOptions));
  }

  Jvm jvm(Contender contender) {
    Jvm jvm =
        Jvm.on(jdk())
            .collector(collector)
            .flags("-Xms512m", "-Xmx512m")
            .withoutGcLog()
            .timeout(Duration.ofMinutes(2).plusMillis(warmUpMillis + turnMillis));
    return contender.configure(jvm, agentOptions);
  }
}
