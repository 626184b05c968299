package dev.tenure.analysis.tune;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.analysis.finding.Remark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers whether other flags would help. */
public final class Tuning {
  /** The best sizing for a goal. */
  public record Advice(Prediction prediction, List<String> flags) {}

  // Between equals the earlier is advised, so the JVM's defaults come first.
  private static final int[] RATIOS = {8, 6, 4, 3, 2, 1, 14, 30};
  private static final int[] THRESHOLDS = {15, 8, 4, 2, 1};
  private static final int FULLER_TARGET_PERCENT = 80;

  private final Diagnosis diagnosis;
  private final Recorded recorded;
  private final Model model;
  private final HeapBudget budget;
  private final Sizing sizing;
  private final List<Candidate> candidates;

  /**
   * Throws a {@link Refusal} if the recording supports no prediction at all.
   *
   * @param heapBytes the largest heap allowed, or null for the recorded one
   */
  public Tuning(Diagnosis diagnosis, @Nullable Long heapBytes) {
    this.diagnosis = diagnosis;
    recorded = new Recorded(diagnosis);
    model = new Model(recorded);
    budget = new HeapBudget(recorded, heapBytes);
    sizing = recorded.sizing();
    candidates = sizings().flatMap(each -> model.candidate(each).stream()).toList();
  }

  private Stream<Sizing> sizings() {
    List<Sizing> all = new ArrayList<>();
    for (long young : youngSizes()) {
      for (int target : IntStream.of(sizing.targetPercent(), FULLER_TARGET_PERCENT).toArray()) {
        for (int threshold : THRESHOLDS) {
          for (int ratio : RATIOS) {
            all.add(new Sizing(young, ratio, threshold, target));
          }
        }
      }
    }
    return all.stream();
  }

  /** Round sizes, as people set them, and the recorded one. */
  private long[] youngSizes() {
    long most = budget.maxYoungBytes();
    return DoubleStream.concat(
            DoubleStream.of((double) sizing.youngBytes()),
            DoubleStream.iterate(Units.MB, size -> size <= (double) most, size -> 2 * size)
                .flatMap(size -> DoubleStream.of(size, 1.25 * size, 1.5 * size, 1.75 * size)))
        .mapToLong(recorded.spaces::rounded)
        .filter(size -> size <= most)
        .distinct()
        .toArray();
  }

  public String collector() {
    return recorded.spaces.collector();
  }

  public double seconds() {
    return recorded.seconds();
  }

  /** Into eden. */
  public double allocatedBytesPerSecond() {
    return recorded.bytesPerSecond;
  }

  public Sizing recordedSizing() {
    return sizing;
  }

  public Flows recordedFlows() {
    return recorded.flows();
  }

  /** Whether the JVM chose the spaces' sizes as it went, so that the recorded ones are means. */
  public boolean wasResized() {
    return recorded.wasResized();
  }

  /** Whether the predictions take it that the collector is told to stop resizing its spaces. */
  public boolean fixesSpaces() {
    return recorded.spaces.isParallel();
  }

  public Prediction predict(Sizing wanted) {
    Sizing whole = wanted.withYoung(recorded.spaces.rounded((double) wanted.youngBytes()));
    return whole.youngBytes() > budget.maxYoungBytes()
        ? new Prediction(whole, null, whyTooLarge())
        : model.predict(whole);
  }

  private String whyTooLarge() {
    return "it leaves old too little of the heap. Try a larger --heap"
        + (recorded.examinedMillis() == null
            ? ", or record with --gc, as much of old may be garbage"
            : "");
  }

  /** Each changes one flag. */
  public List<Prediction> neighbours() {
    return Stream.of(
            DoubleStream.of(0.5, 2, 4)
                .mapToObj(
                    factor -> sizing.withYoung((long) (factor * (double) sizing.youngBytes()))),
            IntStream.of(2, 4, 8).mapToObj(sizing::withSurvivorRatio),
            IntStream.of(1, 4, Sizing.MAX_THRESHOLD).mapToObj(sizing::withThreshold))
        .flatMap(each -> each)
        .filter(other -> !other.equals(sizing))
        .map(this::predict)
        .toList();
  }

  public List<String> flags(Sizing chosen) {
    return budget.flags(chosen, false);
  }

  /**
   * Empty if no flags that the recording can vouch for are clearly better than the present ones.
   */
  public Optional<Advice> advice(Goal goal) {
    return goal.choose(candidates, sizing, recordedFlows())
        .map(
            best ->
                new Advice(
                    new Prediction(best.sizing(), best.flows(), ""),
                    budget.flags(best.sizing(), goal == Goal.FOOTPRINT)));
  }

  /** What flags cannot mend. */
  public List<Remark> limits() {
    double shown =
        candidates.stream()
            .mapToDouble(each -> each.flows().promotedBytes())
            .reduce(recordedFlows().promotedBytes(), Math::min);
    double possible =
        sizings()
            .filter(each -> each.survivorRatio() >= recorded.spaces.minSurvivorRatio())
            .filter(each -> 2 * each.youngBytes() > budget.maxYoungBytes())
            .mapToDouble(model::leastPromoted)
            .reduce(shown, Math::min);
    return Limits.of(diagnosis, recorded, shown, possible, budget.heapBytes);
  }
}
