package dev.tenure.it.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints a table of {@code tune}'s predictions beside real runs, and fails if one is missed. */
@Command(name = "tune-bench", showDefaultValues = true, mixinStandardHelpOptions = true)
public final class TuneBenchmark implements Callable<Integer> {
  @Option(names = "--workloads", split = ",", description = "Of ${COMPLETION-CANDIDATES}.")
  private List<Tuned> workloads = List.of(Tuned.values());

  @Option(names = "--collectors", split = ",")
  private List<Collector> collectors = Collector.COPYING;

  @Option(names = "--goals", split = ",", description = "Whose advice to run.")
  private List<String> goals = List.of("throughput");

  @Option(names = "--neighbours", description = "Also run the rows that change one flag.")
  private boolean neighbours;

  @Option(names = "--flags", description = "Record with these, and not the workload's own.")
  private String flags;

  private int missed;

  private TuneBenchmark() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new TuneBenchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(args));
  }

  @Override
  public Integer call() {
    System.out.println(
        "| workload | VM | for | flags | promoted before, MB/s | collections/s | copied MB/s | promoted MB/s | met |");
    System.out.println("|---|---|---|---|--:|--:|--:|--:|---|");
    List<Jdk> jdks = Jdk.recent();
    Jdk jdk = jdks.get(jdks.size() - 1);
    for (Tuned workload : workloads) {
      for (Collector collector : collectors) {
        TuneTrial trial =
            new TuneTrial(workload, jdk, collector, flags == null ? workload.flags : flags);
        rows(trial)
            .forEach(
                (name, row) ->
                    print(
                        "%s | %s, %s | %s".formatted(workload, collector, jdk, name), trial, row));
      }
    }
    return missed == 0 ? 0 : 1;
  }

  private Map<String, JsonNode> rows(TuneTrial trial) {
    Map<String, JsonNode> rows = new LinkedHashMap<>();
    goals.forEach(goal -> rows.put(goal, trial.tuning.get("advice").required(goal)));
    for (JsonNode row : trial.tuning.get("predictions")) {
      if (neighbours && row.get("unknown").isNull()) {
        rows.put("row " + (rows.size() - goals.size() + 1), row);
      }
    }
    return rows;
  }

  private void print(String title, TuneTrial trial, JsonNode row) {
    if (row.isNull()) {
      System.out.printf("| %s | no advice | | | | | |%n", title);
      return;
    }
    TuneTrial.Outcome outcome = trial.check(row);
    missed += outcome.met() ? 0 : 1;
    System.out.printf(
        "| %s | `%s` | %.1f | %s | %s |%n",
        title,
        String.join(" ", outcome.flags()),
        trial.tuning.at("/recorded/promotedBytesPerSecond").asDouble() / (1 << 20),
        outcome.real().beside(outcome.predicted()),
        outcome.met() ? "yes" : "NO");
  }
}
