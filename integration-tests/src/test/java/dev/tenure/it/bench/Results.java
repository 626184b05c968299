package dev.tenure.it.bench;

import dev.tenure.it.bench.work.Progress;
import dev.tenure.it.bench.work.Workload;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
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

  Table time(String title, ToLongFunction<Progress> nanos) {
    Table table = new Table(title, contenders);
    for (Workload workload : heats.keySet()) {
      table.row(
          workload.title,
          contender ->
              contender == Contender.NONE
                  ? String.format(Locale.ROOT, "%,.0f us", mean(workload, contender, nanos) / 1000)
                  : overhead(workload, contender, nanos));
    }
    table.row(
        "**geometric mean**",
        contender ->
            contender == Contender.NONE
                ? ""
                : Overhead.geometricMean(
                    heats.keySet().stream()
                        .map(each -> overhead(each, contender, nanos))
                        .toList()));
    return table;
  }

  /** Not as ratios, since with no agent one workload allocates nothing. */
  Table bytes() {
    Table table = new Table("bytes allocated per operation", contenders);
    for (Workload workload : heats.keySet()) {
      table.row(
          workload.title,
          contender ->
              String.format(
                  Locale.ROOT, "%,.0f", mean(workload, contender, Progress::allocatedBytes)));
    }
    return table;
  }

  private Overhead overhead(Workload workload, Contender contender, ToLongFunction<Progress> cost) {
    return Overhead.of(perOperation(workload, cost), contenders.indexOf(contender));
  }

  private double mean(Workload workload, Contender contender, ToLongFunction<Progress> cost) {
    return Stream.of(perOperation(workload, cost))
        .mapToDouble(heat -> heat[contenders.indexOf(contender)])
        .average()
        .orElseThrow();
  }

  private double[][] perOperation(Workload workload, ToLongFunction<Progress> cost) {
    return heats.get(workload).stream()
        .map(
            heat ->
                contenders.stream()
                    .map(heat::get)
                    .mapToDouble(done -> (double) cost.applyAsLong(done) / done.operations())
                    .toArray())
        .toArray(double[][]::new);
  }
}
