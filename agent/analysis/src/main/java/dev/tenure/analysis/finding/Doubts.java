package dev.tenure.analysis.finding;

import static dev.tenure.analysis.Quantity.ENTERED_OLD_BYTES;
import static dev.tenure.analysis.Quantity.LIVE_BYTES;
import static dev.tenure.analysis.Quantity.UNEXAMINED_BYTES;
import static java.util.stream.Collectors.joining;

import dev.tenure.analysis.Caveats;
import dev.tenure.analysis.Coverage;
import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Totals;
import dev.tenure.analysis.Units;
import dev.tenure.format.Counter;
import java.util.ArrayList;
import java.util.List;

/** Says what a recording leaves open, and what would settle it. */
final class Doubts {
  /** The shortest recording that can show a leak. */
  private static final long LEAK_MILLIS = Trend.MIN_RISE_MILLIS * 5 / 4;

  private static final int MAX_NAMED = 3;
  private static final String COLLECT =
      "Next: have old collected before the end, with --gc or jcmd PID GC.run.";

  private final Profile profile;
  private final Promotions promotions;

  Doubts(Profile profile, Promotions promotions) {
    this.profile = profile;
    this.promotions = promotions;
  }

  static boolean isLongEnoughForLeaks(Profile profile) {
    return profile.totals().millis() >= LEAK_MILLIS;
  }

  List<Remark> of(List<Group> undecided, List<Judgement> unexplained) {
    String blind = whyBlind(profile);
    if (!blind.isEmpty()) {
      return List.of(new Remark("Unknown", blind));
    }
    List<Remark> doubts = new ArrayList<>();
    for (Group group : undecided) {
      String fate =
          group.sum(UNEXAMINED_BYTES) > 0
              ? "Whether they die there is unknown until old is collected. " + COLLECT
              : "Too few have died yet to tell a leak from a cache. Next: record for longer.";
      doubts.add(new Remark("FILLS OLD", group.sites(), promotions.share(group) + " " + fate));
    }
    List<String> named = undecided.stream().map(group -> Group.owner(group.main().site())).toList();
    String rising =
        rising(
            profile,
            unexplained.stream().filter(j -> !named.contains(Group.owner(j.site()))).toList());
    if (!rising.isEmpty()) {
      doubts.add(new Remark("Too early", rising));
    }
    Coverage coverage = profile.promotionCoverage();
    if (coverage.sampledBytes() < coverage.vmBytes() / 2
        && !coverage.gapIsSlight()
        && promotions.matters(coverage.unattributedBytes())) {
      doubts.add(
          new Remark(
              "Unknown",
              "No site is known for %s of promotion. %s"
                  .formatted(
                      Units.bytes(coverage.unattributedBytes()),
                      Caveats.remedyForUnknownSites(profile))
                  .strip()));
    }
    return List.copyOf(doubts);
  }

  static List<String> aboutLeaks(Profile profile, List<Judgement> unexplained) {
    String tooShort =
        !isLongEnoughForLeaks(profile)
            ? "A leak takes %s of recording to show.".formatted(Units.time((double) LEAK_MILLIS))
            : "";
    return List.of(whyBlind(profile), tooShort, rising(profile, unexplained)).stream()
        .filter(reason -> !reason.isEmpty())
        .toList();
  }

  private static String whyBlind(Profile profile) {
    Totals totals = profile.totals();
    if (profile.noAgesBecause() != null) {
      return "No object was followed, so only allocation is known: " + profile.noAgesBecause();
    }
    if (profile.gaps().noYoungSurvival() != null && !profile.oldExamined()) {
      return "No major cycle has examined the samples, so nothing is known of what survives. "
          + COLLECT;
    }
    if (totals.get(Counter.YOUNG_COLLECTIONS)
            + totals.get(Counter.FULL_COLLECTIONS)
            + totals.cycles()
        == 0) {
      return "No collection ran, so nothing is known of what survives. Next: record for longer.";
    }
    return totals.isBrief()
        ? "Under a second was recorded, too little to tell. Next: record for longer."
        : "";
  }

  static List<Group> rises(List<Judgement> judgements) {
    return Group.of(judgements, each -> each.growth() != null, ENTERED_OLD_BYTES);
  }

  static String named(Group rise) {
    return Units.shortFrame(rise.main().site().frame()) + " " + Leaks.rate(rise);
  }

  private static String rising(Profile profile, List<Judgement> judgements) {
    List<Group> groups = rises(judgements);
    if (groups.isEmpty()) {
      return "";
    }
    String names = groups.stream().limit(MAX_NAMED).map(Doubts::named).collect(joining("; "));
    boolean unexamined =
        !profile.oldExamined()
            || groups.get(0).sum(UNEXAMINED_BYTES) > groups.get(0).sum(LIVE_BYTES);
    return "Piling up: %s%s. %s"
        .formatted(
            names,
            groups.size() > MAX_NAMED ? "; and %d more".formatted(groups.size() - MAX_NAMED) : "",
            unexamined
                ? "Only a collection of old can tell a leak from garbage. " + COLLECT
                : "It may be a cache filling or a job building up. Next: record for three minutes.");
  }
}
