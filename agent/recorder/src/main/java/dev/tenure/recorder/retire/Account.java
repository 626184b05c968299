package dev.tenure.recorder.retire;

import dev.tenure.recorder.sampling.Site;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** The remainder that has not been split yet, and the evidence on whose it is. */
final class Account {
  /** The share of all allocation from which the remainder is looked into. */
  static final double NOTABLE_SHARE = 0.02;

  private final Remainder remainder;
  private final Collection<Site> retired;

  /** The sites on trial that are still retired. */
  private final List<Site> onTrial = new ArrayList<>();

  /** The claims of the sites that were re-armed since the last split. */
  private final List<Claim> rearmedClaims = new ArrayList<>();

  private List<Claim> jfrClaims = Collections.emptyList();
  private double jfrPerSecond;
  private Balance lastSplit;
  private Balance lastRearm;

  Account(Remainder remainder, Collection<Site> retired, Balance start) {
    this.retired = retired;
    this.remainder = remainder;
    lastSplit = start;
    lastRearm = start;
  }

  Balance open(Balance now) {
    return now.since(lastSplit);
  }

  /** The remainder's rate when JFR last accounted for it. */
  double jfrPerSecond() {
    return jfrPerSecond;
  }

  /** Those of the sites that JFR did not see when it last accounted for the remainder. */
  List<Site> newAmong(List<Site> sites) {
    List<Site> fresh = new ArrayList<>(sites);
    for (Claim claim : jfrClaims) {
      fresh.remove(claim.site);
    }
    return fresh;
  }

  boolean isTrialOpen() {
    return !onTrial.isEmpty() || !rearmedClaims.isEmpty();
  }

  void openTrial(List<Site> batch, Balance now) {
    settle(now);
    onTrial.addAll(batch);
  }

  /** Their probes' own measurements will split what these sites allocated while retired. */
  void rearmed(List<Site> sites, Balance now) {
    for (Site site : sites) {
      rearmedClaims.addAll(Remainder.claimsOf(site, open(now).vmBytes));
    }
    onTrial.removeAll(sites);
    lastRearm = now;
  }

  /** Settles by what a burst saw. No claims means that what the last one saw has stopped. */
  void settle(List<Claim> claims, double perSecond, Balance now) {
    jfrClaims = claims;
    jfrPerSecond = claims.isEmpty() ? 0 : perSecond;
    if (claims.isEmpty()) {
      settle(now);
    } else {
      split(claims, now);
    }
  }

  /** Settles with no new word from JFR: what it last saw goes on, and any more is the trial's. */
  void settle(Balance now) {
    if (!isTrialOpen()) {
      split(open(now).hasRemainder(NOTABLE_SHARE) ? jfrClaims : Collections.emptyList(), now);
      return;
    }
    double perSecond =
        now.since(rearmedClaims.isEmpty() ? lastSplit : lastRearm).remainderPerSecond();
    double knownPerSecond = Math.min(perSecond, jfrPerSecond);
    List<Claim> trialClaims = new ArrayList<>();
    onTrial.forEach(site -> trialClaims.addAll(Remainder.claimsOf(site, 1)));
    List<Claim> claims = Remainder.scaled(jfrClaims, knownPerSecond);
    claims.addAll(Remainder.scaled(trialClaims, perSecond - knownPerSecond));
    split(claims, now);
  }

  /** Closes a trial that nothing can judge, and leaves its remainder as one figure. */
  void abandon(Balance now) {
    split(Collections.emptyList(), now);
  }

  /**
   * The share that has gone on since the last re-arming is the claimants', and the rest was the
   * re-armed sites'. Time is told by the VM's total, which keeps pace with the program's speed.
   */
  private void split(List<Claim> claims, Balance now) {
    Balance open = open(now);
    double claimedBytes = open.remainderBytes();
    if (!rearmedClaims.isEmpty()) {
      Balance after = now.since(lastRearm);
      boolean goesOn = after.hasRemainder(NOTABLE_SHARE);
      claimedBytes =
          goesOn
              ? Math.min(claimedBytes, after.remainderBytes() / after.vmBytes * open.vmBytes)
              : 0;
      remainder.split(open.remainderBytes() - claimedBytes, open.variance, rearmedClaims);
    }
    remainder.split(claimedBytes, open.variance, claims);
    if (claims.isEmpty() && open.hasRemainder(NOTABLE_SHARE)) {
      remainder.leaveOpen(claimedBytes, open.millis, retired);
    }
    rearmedClaims.clear();
    onTrial.clear();
    lastSplit = now;
  }
}
