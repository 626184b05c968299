package dev.tenure.analysis.tune;

import dev.tenure.analysis.Units;
import dev.tenure.analysis.tune.Prediction.Change;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** What the user wants most. No goal is bought with more promotion than was recorded. */
public enum Goal {
  THROUGHPUT,
  PAUSE,
  FOOTPRINT;

  /** About a thousandth of one core. Nobody changes flags to save less. */
  private static final double TRIFLING_WORK = Units.MB;

  /** About a hundredth of one core, which another goal may spend. */
  private static final double BEARABLE_WORK = 10 * Units.MB;

  /**
   * The best of the candidates, or empty if none is clearly better than now. Of those that are
   * nearly as good, it is the first with the smallest young generation.
   */
  Optional<Candidate> choose(List<Candidate> candidates, Sizing sizing, Flows now) {
    List<Candidate> allowed =
        candidates.stream()
            .filter(
                each -> each.flows().promotedBytes() <= now.promotedBytes() + 0.1 * TRIFLING_WORK)
            .filter(each -> each.flows().work() <= Math.max(now.work(), BEARABLE_WORK))
            .toList();
    List<Candidate> best =
        switch (this) {
          case THROUGHPUT -> leastWork(allowed);
          case PAUSE -> leastWork(nearlyLeast(allowed, each -> each.flows().pause(), 0));
          case FOOTPRINT -> allowed;
        };
    long smallest = best.stream().mapToLong(each -> each.sizing().youngBytes()).min().orElse(0);
    return leastWork(best.stream().filter(each -> each.sizing().youngBytes() == smallest).toList())
        .stream()
        .findFirst()
        .filter(chosen -> isGain(chosen, sizing, now));
  }

  private static List<Candidate> leastWork(List<Candidate> all) {
    return nearlyLeast(all, Candidate::cautiousWork, TRIFLING_WORK);
  }

  private static List<Candidate> nearlyLeast(
      List<Candidate> all, ToDoubleFunction<Candidate> cost, double trifle) {
    double least = all.stream().mapToDouble(cost).min().orElse(0);
    double limit = Math.max(Change.NOTICEABLE * least, least + trifle);
    return all.stream().filter(each -> cost.applyAsDouble(each) <= limit).toList();
  }

  private boolean isGain(Candidate chosen, Sizing sizing, Flows now) {
    Flows then = chosen.flows();
    boolean lessWork =
        Change.ofWork(now, then) == Change.LESS && now.work() - then.work() > TRIFLING_WORK;
    Change pause = Change.ofPause(now, then);
    return switch (this) {
      case THROUGHPUT -> lessWork;
      case PAUSE -> pause == Change.LESS || (pause == Change.SAME && lessWork);
      case FOOTPRINT -> chosen.sizing().youngBytes() < sizing.youngBytes();
    };
  }

  @Override
  public String toString() {
    return Units.word(this);
  }
}
