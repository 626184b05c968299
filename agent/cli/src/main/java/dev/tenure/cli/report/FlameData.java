package dev.tenure.cli.report;

import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Site.Caller;
import dev.tenure.analysis.Units;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The stacks of the page's flame graph. The lightest are summed into one, so that none is lost. */
final class FlameData {
  private record Weighed(Site site, Caller caller, List<Long> bytes) {}

  private static final int MAX_STACKS = 3000;
  private static final List<Quantity> WEIGHTS =
      List.of(
          Quantity.ALLOCATED_BYTES,
          Quantity.SURVIVED_BYTES,
          Quantity.ENTERED_OLD_BYTES,
          Quantity.LIVE_BYTES);

  private final Json json;
  private final List<Weighed> stacks;
  private final Map<String, Integer> names = new LinkedHashMap<>();

  FlameData(Json json, List<Site> sites) {
    this.json = json;
    List<Weighed> all =
        sites.stream()
            .flatMap(site -> site.callers().stream().map(caller -> weigh(site, caller)))
            .toList();
    List<Long> totals = sum(all);
    stacks =
        all.stream().sorted(Comparator.comparingDouble(s -> -largestShare(s, totals))).toList();
  }

  void fields() throws IOException {
    int shown = Math.min(stacks.size(), MAX_STACKS);
    json.name("weights").array(WEIGHTS, weight -> json.value(weight.key));
    json.name("stacks").objects(stacks.subList(0, shown), this::stack);
    json.name("lighterBytes").array(sum(stacks.subList(shown, stacks.size())), json::value);
    json.name("names").array(names.keySet(), json::value);
  }

  private void stack(Weighed stack) throws IOException {
    json.name("bytes").array(stack.bytes(), json::value);
    json.field("blamed", idOf(Units.fullFrame(stack.site().frame())));
    json.name("path")
        .array(CollapsedReport.path(stack.caller().stack()), name -> json.value(idOf(name)));
  }

  private int idOf(String name) {
    return names.computeIfAbsent(name, unused -> names.size());
  }

  private static Weighed weigh(Site site, Caller caller) {
    return new Weighed(
        site, caller, WEIGHTS.stream().map(w -> Math.round(w.in(caller.tally()))).toList());
  }

  private static List<Long> sum(List<Weighed> stacks) {
    return IntStream.range(0, WEIGHTS.size())
        .mapToObj(i -> stacks.stream().mapToLong(stack -> stack.bytes().get(i)).sum())
        .toList();
  }

  private static double largestShare(Weighed stack, List<Long> totals) {
    double largest = 0;
    for (int i = 0; i < totals.size(); i++) {
      largest = Math.max(largest, stack.bytes().get(i) / (totals.get(i) + 1.0));
    }
    return largest;
  }
}
