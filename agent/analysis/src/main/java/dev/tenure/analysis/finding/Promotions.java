package dev.tenure.analysis.finding;

import static dev.tenure.analysis.Quantity.DIED_OLD_BYTES;
import static dev.tenure.analysis.Quantity.DIED_SURVIVOR_BYTES;
import static dev.tenure.analysis.Quantity.ENTERED_OLD_BYTES;
import static dev.tenure.analysis.Quantity.LIVE_BYTES;
import static dev.tenure.analysis.Quantity.PROMOTED_BYTES;
import static dev.tenure.analysis.Quantity.PROMOTED_BY_OVERFLOW_BYTES;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Finding.Kind;
import dev.tenure.format.Counter;
import dev.tenure.format.Spread;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Findings about the sites that fill old with objects that do not stay. */
final class Promotions {
  /** Objects that outlive no more young collections than this could have died in survivor space. */
  private static final int SHORT_LIFE_COLLECTIONS = 4;

  private final Totals totals;
  private final Figure entered;

  Promotions(Profile profile) {
    totals = profile.totals();
    entered =
        profile.sites().stream()
            .map(site -> site.figure(ENTERED_OLD_BYTES))
            .filter(figure -> figure.value() > 0)
            .reduce(Figure.of(profile.promotionCoverage().unseenBytes(), 0), Figure::plus);
  }

  /** The methods that put enough into old, and go on doing so, to be worth anyone's time. */
  List<Group> major(List<Judgement> all) {
    if (!totals.gaps().show(ENTERED_OLD_BYTES)) {
      return List.of();
    }
    return Group.of(all, Promotions::keepsPromoting, ENTERED_OLD_BYTES).stream()
        .map(group -> group.withoutTrifles(ENTERED_OLD_BYTES))
        .filter(group -> group.samples(ENTERED_OLD_BYTES) >= 5)
        .filter(group -> group.sum(ENTERED_OLD_BYTES) >= 0.1 * entered.value())
        .filter(group -> matters(group.sum(ENTERED_OLD_BYTES)))
        .toList();
  }

  private static boolean keepsPromoting(Judgement judgement) {
    return (judgement.verdict() == Verdict.DIES_IN_OLD || judgement.verdict() == Verdict.TOO_EARLY)
        && judgement.site().sum(ENTERED_OLD_BYTES) > 0;
  }

  /** Whether so much promotion would cost this program anything. */
  boolean matters(double bytes) {
    return bytes >= 4 * Units.MB
        && (bytes >= 0.5 * Units.MB * totals.seconds()
            || bytes >= 0.01 * (double) totals.get(Counter.ALLOCATED_BYTES));
  }

  /** Empty if it is not yet known whether the objects die. */
  Optional<Finding> finding(Group group) {
    boolean die = group.main().verdict() == Verdict.DIES_IN_OLD;
    Double lifetime = die ? group.main().millis() : null;
    if (isPremature(group, die, lifetime)) {
      return Optional.of(premature(group, die));
    }
    return die ? Optional.of(diesAfterPromotion(group)) : Optional.empty();
  }

  private boolean isPremature(Group group, boolean die, @Nullable Double lifetime) {
    if (lifetime != null) {
      return lifetime <= SHORT_LIFE_COLLECTIONS * youngPeriodMillis() && earlyShare(group) >= 0.5;
    }
    // Until old is examined, those that did fit in survivor space stand in for the rest.
    double fitted =
        group.sites().stream().mapToLong(s -> s.spread(Spread.SURVIVED_TO_AGE).amountOf(1)).sum();
    return overflowShare(group) >= 0.5 && (die || group.sum(DIED_SURVIVOR_BYTES) > fitted / 2);
  }

  private Finding premature(Group group, boolean die) {
    String why =
        overflowShare(group) >= 0.5
            ? "%s of it went early, as survivor space was full."
                .formatted(Units.percent(overflowShare(group)))
            : "%s of it went by age 2, at a low tenuring threshold."
                .formatted(Units.percent(earlyShare(group)));
    return new Finding(
        Kind.PREMATURE_PROMOTION,
        group.sites(),
        group.figure(ENTERED_OLD_BYTES),
        "%s %s %s"
            .formatted(
                share(group), why, die ? fate(group) : "Most of those that fitted died there."),
        "give survivor space more room, as `tenure tune FILE` advises, or hold fewer at once.");
  }

  private Finding diesAfterPromotion(Group group) {
    return new Finding(
        Kind.DIES_AFTER_PROMOTION,
        group.sites(),
        group.figure(ENTERED_OLD_BYTES),
        share(group) + " " + fate(group) + " No sign of a leak.",
        "keep them for less time, make them smaller or reuse them. Young is collected every"
            + " %s now, and `tenure tune FILE` says whether they could die in a larger one."
                .formatted(Units.time(youngPeriodMillis())));
  }

  private static String fate(Group group) {
    Double lifetime = group.main().millis();
    double died = group.sum(DIED_OLD_BYTES);
    return "%s in old: %s dead so far, %s live."
        .formatted(
            lifetime == null ? "Dies" : "Lives about " + Units.time(lifetime) + ", dies",
            Units.bytes(died),
            Units.bytes(group.sum(LIVE_BYTES)));
  }

  /** As in "85% ±4 of promotion (10 MB/s)." */
  String share(Group group) {
    Figure own = group.figure(ENTERED_OLD_BYTES);
    double share = own.value() / entered.value();
    double othersVariance = entered.margin() * entered.margin() - own.margin() * own.margin();
    double margin =
        Math.hypot((1 - share) * own.margin(), share * Math.sqrt(Math.max(0, othersVariance)));
    return "%s ±%d of promotion (%s/s)."
        .formatted(
            Units.percent(share),
            (long) Math.ceil(100 * margin / entered.value()),
            Units.bytes(own.value() / totals.seconds()));
  }

  private double youngPeriodMillis() {
    return (double) totals.millis() / Math.max(1, totals.get(Counter.YOUNG_COLLECTIONS));
  }

  private static double overflowShare(Group group) {
    return group.sum(PROMOTED_BY_OVERFLOW_BYTES) / Math.max(1, group.sum(PROMOTED_BYTES));
  }

  /** The share that was promoted at age 2 or less. */
  private static double earlyShare(Group group) {
    double early = 0;
    for (Site site : group.sites()) {
      for (int age = 0; age <= 2; age++) {
        early += (double) site.spread(Spread.PROMOTED_AT_AGE).amountOf(age);
      }
    }
    return Math.min(1, early / Math.max(1, group.sum(PROMOTED_BYTES)));
  }
}
