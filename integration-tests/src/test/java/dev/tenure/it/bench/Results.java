package dev.tenure.it.bench;

import dev.tenure.it.bench.work.Progress;
import dev.tenure.it.bench.work.Workload;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Turns the heats into tables. */
final class Results {
  private final List<Contender> contenders;
  private final Map<Workload, List<Map<Contender, Progress>>> heats = new EnumMap<>(Workload.class);

  Results(List<Contender> contenders) {
    this.contenders = contenders;
  }

  void add(Workload workload, Map<Contender, Progress> heat) {
    heats.computeIfAbsent(workload, key -> new ArrayList<>()).add(heat);
  }

  /** As ratios to no agent. The workloads that were kept out of tuning have a mean of their own. */
  Table time(String title, ToDoubleFunction<Progress> nanos) {
    Table table = new Table(title, contenders);
    for (boolean heldOut : new boolean[] {false, true}) {
      List<Workload> group =
          heats.keySet().stream().filter(each -> each.isHeldOut() == heldOut).toList();
      for (Workload workload : group) {
        table.row(
            workload.title,
            contender ->
                contender == Contender.NONE
                    ? String.format(
                        Locale.ROOT, "%,.0f us", mean(workload, contender, nanos) / 1000)
                    : overhead(workload, contender, nanos));
      }
      if (!group.isEmpty()) {
        table.row(
            heldOut ? "**mean of the two held out**" : "**geometric mean**",
            contender ->
                contender == Contender.NONE
                    ? ""
                    : Overhead.geometricMean(
                        group.stream().map(each -> overhead(each, contender, nanos)).toList()));
      }
    }
    return table;
  }

  /** Not as ratios, since with no agent one workload allocates nothing. */
  Table amounts(String title, ToDoubleFunction<Progress> amount) {
    Table table = new Table(title, contenders);
    for (Workload workload : heats.keySet()) {
      table.row(
          workload.title,
          contender -> String.format(Locale.ROOT, "%,.0f", mean(workload, contender, amount)));
    }
    return table;
  }

  private Overhead overhead(
      Workload workload, Contender contender, ToDoubleFunction<Progress> cost) {
    return Overhead.of(costs(workload, cost), contenders.indexOf(contender));
  }

  private double mean(Workload workload, Contender contender, ToDoubleFunction<Progress> cost) {
    return Stream.of(costs(workload, cost))
        .mapToDouble(heat -> heat[contenders.indexOf(contender)])
        .average()
        .orElseThrow();
  }

  private double[][] costs(Workload workload, ToDoubleFunction<Progress> cost) {
    return heats.get(workload).stream()
        .map(heat -> contenders.stream().map(heat::get).mapToDouble(cost).toArray())
        .toArray(double[][]::new);
  }
}
