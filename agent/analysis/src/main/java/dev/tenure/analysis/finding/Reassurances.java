package dev.tenure.analysis.finding;

import static dev.tenure.analysis.Quantity.ALLOCATED_BYTES;
import static java.util.stream.Collectors.joining;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Units;
import dev.tenure.format.Counter;
import java.util.List;
import java.util.stream.Stream;

/** Clears the sites that a heap dump or an allocation profiler would accuse. */
final class Reassurances {
  private static final int MAX_NAMED = 3;

  private Reassurances() {}

  static List<Remark> of(Profile profile, List<Judgement> unexplained) {
    return Stream.of(
            new Remark("Not leaks", notLeaks(unexplained, profile.gaps().filling())),
            new Remark("Harmless", harmless(profile, unexplained)))
        .filter(remark -> !remark.text().isEmpty())
        .toList();
  }

  private static String notLeaks(List<Judgement> judgements, Quantity size) {
    return Group.of(
            judgements, each -> each.isOneOff() || each.verdict() == Verdict.DIES_LATER, size)
        .stream()
        .filter(group -> group.sum(size) >= Units.MB / 2)
        .limit(MAX_NAMED)
        .map(
            group ->
                "%s (%s, %s)"
                    .formatted(name(group), Units.bytes(held(group, size)), group.main().words()))
        .collect(joining("; "));
  }

  /** A cache with turnover has put more into old than it holds. */
  private static double held(Group group, Quantity size) {
    double held = group.sum(Quantity.LIVE_BYTES) + group.sum(Quantity.UNEXAMINED_BYTES);
    return group.main().verdict() == Verdict.LEVEL
        ? Math.min(held, group.sum(size))
        : group.sum(size);
  }

  private static String harmless(Profile profile, List<Judgement> judgements) {
    List<Verdict> harmless = List.of(Verdict.DIES_YOUNG, Verdict.NOT_KEPT);
    double allocated =
        Math.max(
            profile.sum(ALLOCATED_BYTES), (double) profile.totals().get(Counter.ALLOCATED_BYTES));
    return Group.of(judgements, each -> harmless.contains(each.verdict()), ALLOCATED_BYTES).stream()
        .filter(group -> group.sum(ALLOCATED_BYTES) >= 0.15 * allocated)
        .limit(MAX_NAMED)
        .map(
            group ->
                "%s (%s of allocation, %s)"
                    .formatted(
                        name(group),
                        Units.percent(group.sum(ALLOCATED_BYTES) / allocated),
                        group.main().words()))
        .collect(joining("; "));
  }

  private static String name(Group group) {
    return Units.shortMethod(group.main().site().frame());
  }
}
