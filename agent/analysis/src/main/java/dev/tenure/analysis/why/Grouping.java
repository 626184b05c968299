package dev.tenure.analysis.why;

import dev.tenure.analysis.Estimates;
import dev.tenure.analysis.Figure;
import dev.tenure.analysis.why.Holder.Step;
import dev.tenure.analysis.why.Subjects.Sample;
import dev.tenure.analysis.why.Subjects.Subject;
import dev.tenure.format.Estimate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Counts one subject's objects by path. Threads that hold theirs alike make one group. */
final class Grouping {
  private record Path(Strength strength, Root root, List<Step> steps) {}

  private static final class Count {
    final SortedSet<String> threads = new TreeSet<>();
    final Estimate estimate = new Estimate();
    long objects;
  }

  private final Subject subject;
  private final Map<Path, Count> byPath = new LinkedHashMap<>();
  private final Map<Trail, Count> byTrail = new LinkedHashMap<>();

  private Grouping(Subject subject) {
    this.subject = subject;
  }

  static Answer of(Subject subject, BitSet positions, Search search, Trails trails) {
    Grouping grouping = new Grouping(subject);
    long ungrouped = 0;
    for (int at = positions.nextSetBit(0); at >= 0; at = positions.nextSetBit(at + 1)) {
      Trail trail = trails.at(at);
      if (trail == null) {
        ungrouped++;
      } else {
        grouping.add(trail, search.ids[at]);
      }
    }
    return new Answer(
        subject.name(),
        subject.shapes().isEmpty(),
        subject.objects(),
        grouping.holders(),
        subject.died(),
        subject.objects() - subject.died() - positions.cardinality(),
        ungrouped);
  }

  private void add(Trail trail, long id) {
    Count count = byTrail.computeIfAbsent(trail, this::countOfPath);
    count.objects++;
    Sample sample = subject.samples().get(id);
    if (sample != null) {
      count.estimate.addSample(sample.sizeBytes(), sample.weight());
    }
  }

  private Count countOfPath(Trail trail) {
    Count count =
        byPath.computeIfAbsent(
            new Path(trail.strength, trail.start.root(), trail.steps()), unused -> new Count());
    if (!trail.start.thread().isEmpty()) {
      count.threads.add(trail.start.thread());
    }
    return count;
  }

  private List<Holder> holders() {
    List<Holder> holders = new ArrayList<>();
    byPath.forEach(
        (path, count) -> {
          Estimate sum = count.estimate;
          holders.add(
              new Holder(
                  path.strength(),
                  path.root(),
                  List.copyOf(count.threads),
                  path.steps(),
                  count.objects,
                  sum.samples() == 0
                      ? null
                      : Figure.of(
                          sum.bytes(), Estimates.margin(sum.bytes(), sum.bytesVariance(), 0))));
        });
    holders.sort(
        Comparator.comparingDouble(
            holder ->
                holder.bytes() == null ? (double) -holder.objects() : -holder.bytes().value()));
    return List.copyOf(holders);
  }
}
