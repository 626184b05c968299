package dev.tenure.analysis.compare;

import static java.util.stream.Collectors.joining;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Percentiles;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.analysis.finding.Finding;
import dev.tenure.analysis.finding.Remark;
import dev.tenure.format.PauseKind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Holds a recording to limits. What cannot be known never passes. */
public final class Budgets {
  /** From best to worst. */
  public enum Outcome {
    PASS,
    UNKNOWN,
    FAIL
  }

  /** How one budget fared, and why. */
  public record Result(Outcome outcome, String text) {}

  private final Diagnosis diagnosis;
  private final Totals totals;

  public Budgets(Diagnosis diagnosis) {
    this.diagnosis = diagnosis;
    this.totals = diagnosis.profile().totals();
  }

  public Result promotion(double bytesPerSecond) {
    String what = totals.promotionIsLowerBound() ? "promoted at least" : "promoted";
    return rate(what, totals.promotedBytes(), bytesPerSecond);
  }

  public Result allocation(double bytesPerSecond) {
    return rate("allocated", totals.allocatedBytes(), bytesPerSecond);
  }

  private Result rate(String what, Figure bytes, double limit) {
    if (!bytes.isKnown()) {
      return new Result(Outcome.UNKNOWN, what + ": " + bytes.unknownBecause());
    }
    double rate = bytes.value() / totals.seconds();
    return limit(rate <= limit, what + " " + Units.bytes(rate) + "/s", Units.bytes(limit) + "/s");
  }

  /** Over pauses of every kind. */
  public Result pause(double percentile, double limitMillis) {
    Percentiles pauses = totals.pauses(PauseKind.values());
    if (pauses.isEmpty()) {
      return totals.knowsCollections() && totals.pausedShare() == 0
          ? new Result(Outcome.PASS, "no pause")
          : new Result(Outcome.UNKNOWN, "the recording has no lengths of single pauses");
    }
    String name =
        percentile == 100
            ? "longest"
            : "p" + BigDecimal.valueOf(percentile).stripTrailingZeros().toPlainString();
    double millis = pauses.millisAt(percentile);
    return limit(
        millis <= limitMillis, name + " pause " + Units.time(millis), Units.time(limitMillis));
  }

  private static Result limit(boolean kept, String measured, String limit) {
    return new Result(kept ? Outcome.PASS : Outcome.FAIL, measured + "; the budget is " + limit);
  }

  public List<Result> findings(Set<Finding.Kind> kinds) {
    List<Result> results = new ArrayList<>();
    diagnosis.findings().stream()
        .filter(finding -> kinds.contains(finding.kind()))
        .forEach(finding -> results.add(new Result(Outcome.FAIL, finding.sentence())));
    List<String> open = new ArrayList<>();
    if (kinds.stream().anyMatch(Finding.Kind::isLeak)) {
      open.addAll(diagnosis.whyLeaksAreUnknown());
    }
    if (kinds.stream().anyMatch(Finding.Kind::isAboutSurvival)) {
      diagnosis.doubts().stream().map(Remark::sentence).forEach(open::add);
    }
    open.stream().distinct().forEach(text -> results.add(new Result(Outcome.UNKNOWN, text)));
    if (results.isEmpty()) {
      String names = kinds.stream().sorted().map(Object::toString).collect(joining(", "));
      boolean all = kinds.size() == Finding.Kind.values().length;
      results.add(new Result(Outcome.PASS, all ? "no finding" : "no finding of " + names));
    }
    return results;
  }

  /** Fails on a new leak, or a higher rate for the whole JVM. Work may move between sites. */
  public List<Result> regression(Diagnosis baseline, double tolerance) {
    Comparison comparison = Comparison.of(baseline, diagnosis, tolerance);
    List<Result> results = new ArrayList<>();
    for (Change change : comparison.changes()) {
      if (change.frame().isEmpty() && change.difference() > 0) {
        results.add(new Result(Outcome.FAIL, rise(change, comparison)));
      }
    }
    for (Finding leak : comparison.newLeaks()) {
      results.add(new Result(Outcome.FAIL, "not in the baseline: " + leak.sentence()));
    }
    comparison.newRises().forEach(rise -> results.add(new Result(Outcome.UNKNOWN, rise)));
    if (results.isEmpty()) {
      boolean known =
          totals.promotedBytes().isKnown() && baseline.profile().totals().promotedBytes().isKnown();
      results.add(
          known
              ? new Result(Outcome.PASS, "no worse than the baseline")
              : new Result(Outcome.UNKNOWN, "one recording has no figure for promotion"));
    }
    return results;
  }

  private static String rise(Change total, Comparison comparison) {
    String culprit =
        comparison.changes().stream()
            .filter(site -> site.flow() == total.flow() && !site.frame().isEmpty())
            .filter(site -> site.difference() > 0)
            .map(site -> "; most at " + site.subject())
            .findFirst()
            .orElse("");
    return "%s %s/s against the baseline's %s/s (%s)%s"
        .formatted(
            total.flow().word,
            Units.bytes(total.after().value()),
            Units.bytes(total.before().value()),
            total.relative(),
            culprit);
  }
}
