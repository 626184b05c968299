package dev.tenure.analysis.finding;

import static dev.tenure.analysis.Quantity.DIED_OLD_BYTES;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Site;
import java.util.List;

/** The ways in which a site can really grow, for a while, in a healthy program. */
final class Alibis {
  private static final long MAX_TURNOVER_MILLIS = 30_000;
  private static final long MAX_BUILD_UP_MILLIS = 120_000;
  private static final int METHODS_OF_A_BUILD_UP = 15;
  private static final int SAMPLES_OF_A_BUILD_UP = 3;

  private final Profile profile;
  private final long end;
  private final boolean growsAllOver;

  private Alibis(Profile profile, List<Judgement> all) {
    this.profile = profile;
    this.end = profile.totals().endMillis();
    this.growsAllOver =
        all.stream()
                .filter(Judgement::mayLeak)
                .map(Judgement::site)
                .filter(site -> site.history().at(end).heldSamples() >= SAMPLES_OF_A_BUILD_UP)
                .map(Group::owner)
                .distinct()
                .count()
            >= METHODS_OF_A_BUILD_UP;
  }

  /** Makes it too early to tell for each growing site that has an alibi. */
  static List<Judgement> allow(Profile profile, List<Judgement> all) {
    Alibis alibis = new Alibis(profile, all);
    return all.stream().map(alibis::allow).toList();
  }

  private Judgement allow(Judgement judgement) {
    Growth growth = judgement.growth();
    Site site = judgement.site();
    return growth != null && (turnsOver(growth) || buildsUp(growth) || replacesOthers(site, growth))
        ? new Judgement(site, Verdict.TOO_EARLY, growth, null)
        : judgement;
  }

  /** A cache that is still finding its level loses objects as well as gaining them. */
  private static boolean turnsOver(Growth growth) {
    return growth.hasTurnover() && growth.millis() < MAX_TURNOVER_MILLIS;
  }

  /** A leak is a line or a few. A compiler, or a server that is warming up, grows all over. */
  private boolean buildsUp(Growth growth) {
    return growsAllOver && growth.millis() < MAX_BUILD_UP_MILLIS;
  }

  /**
   * Rows that are loaded by one line and rewritten by another make the second one grow, though the
   * table does not. Only a class of the program's own says that much about its objects' role.
   */
  private boolean replacesOthers(Site site, Growth growth) {
    double diedElsewhere =
        profile.sites().stream()
            .filter(other -> !other.equals(site) && other.type().equals(site.type()))
            .filter(
                other -> new Trend(other, profile).settledMillis(end) < end - growth.millis() / 2)
            .mapToDouble(other -> other.sum(DIED_OLD_BYTES))
            .sum();
    return !site.hasJdkType() && diedElsewhere > growth.bytes() / 2;
  }
}
