package dev.tenure.recorder.retire;

import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.sampling.Governor;
import dev.tenure.recorder.sampling.Site;
import dev.tenure.recorder.sampling.Sites;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Retires hot sites on trial. If their allocation then vanishes, the JIT has removed their objects,
 * and they stay retired. If it does not, JFR names the sites that still allocate, and those are
 * re-armed: retiring them saves little, and JFR's shares can be far off in a regular loop.
 */
public final class Retirement {
  private static final long STEP_MILLIS = 400;
  private static final long FIRST_BATCH_MILLIS = 3000;
  private static final long BATCH_GAP_MILLIS = 3000;
  private static final long MAX_COMPILE_MILLIS = 4000;
  private static final long MIN_REST_MILLIS = 1000;
  private static final long MAX_REST_MILLIS = 30_000;
  private static final long SURVIVAL_BAN_MILLIS = 15_000;
  private static final long ALLOCATING_BAN_MILLIS = 600_000;

  /** The share of all allocation from which the remainder is looked into. */
  private static final double NOTABLE_SHARE = 0.02;

  /** A remainder this large, and this much larger than JFR last saw, does not wait its turn. */
  private static final double SURGE_SHARE = 0.2;

  private static final double SURGE_FACTOR = 4;

  /** A site that makes this much of what its probe counted has not been removed by the JIT. */
  private static final double STILL_ALLOCATING = 0.4;

  private static final int MIN_CLAIMS = 5;

  private final Supplier<Balance> balance;
  private final Sites sites;
  private final Governor governor;
  private final Remainder remainder;
  private final Jfr jfr;
  private final RetiredSites retired;
  private final SurvivalWatch watch = new SurvivalWatch();

  /** The sites on trial that are still retired. */
  private final List<Site> onTrial = new ArrayList<>();

  /** The claims of the sites that were re-armed since the remainder was last split. */
  private final List<Claim> rearmedClaims = new ArrayList<>();

  private List<Claim> jfrClaims = Collections.emptyList();
  private Balance lastStep;
  private Balance lastSplit;
  private Balance lastRearm;
  private double burstPerSecond;
  private long nextBatchMillis;
  private long nextBurstMillis;
  private long restMillis = MIN_REST_MILLIS;

  public Retirement(
      Journal journal,
      Supplier<Balance> balance,
      Sites sites,
      Governor governor,
      Remainder remainder,
      Jfr jfr,
      boolean retires) {
    this.balance = balance;
    this.sites = sites;
    this.governor = governor;
    this.remainder = remainder;
    this.jfr = jfr;
    retired = new RetiredSites(journal);
    lastStep = balance.get();
    lastSplit = lastStep;
    lastRearm = lastStep;
    nextBatchMillis = retires ? lastStep.millis + FIRST_BATCH_MILLIS : Long.MAX_VALUE;
    nextBurstMillis = lastStep.millis + FIRST_BATCH_MILLIS;
  }

  public int retiredSites() {
    return retired.all().size();
  }

  /** {@code survival} is null where no object is followed. */
  public void tick(@Nullable Survival survival) throws InterruptedException {
    List<JfrSample> burst = jfr.poll();
    Balance now = balance.get();
    Balance step = now.since(lastStep);
    if (burst != null) {
      afterBurst(remainder.claimsOf(burst), step, now);
    } else if (jfr.isRunning() || step.millis < STEP_MILLIS) {
      return;
    } else {
      if (survival != null) {
        watch.add(survival);
      }
      decide(step, now);
    }
    lastStep = now;
  }

  private void decide(Balance step, Balance now) {
    if (watch.isUnexplained() && !retired.all().isEmpty()) {
      rearm(
          new ArrayList<>(retired.all()),
          SURVIVAL_BAN_MILLIS,
          "more survived than the samples explain",
          now);
      watch.restart();
    } else if (isTrialOpen()) {
      // The first step goes on recompiling.
      if (now.millis >= nextBurstMillis) {
        judgeTrial(step, now);
      }
    } else if ((now.millis < nextBatchMillis || !retireBatch(now)) && isBurstDue(step, now)) {
      jfr.start();
    }
  }

  private void judgeTrial(Balance step, Balance now) {
    // Until the JIT is done with them, even removable objects are really allocated.
    boolean compiling =
        step.compileMillis > step.millis / 4 && now.since(lastSplit).millis < MAX_COMPILE_MILLIS;
    if (!step.hasRemainder(NOTABLE_SHARE)) {
      split(claimsOnTrial(), now);
    } else if (!compiling && !jfr.start()) {
      split(Collections.emptyList(), now);
    }
  }

  private boolean isBurstDue(Balance step, Balance now) {
    Balance open = now.since(lastSplit);
    boolean surge =
        retiredSites() > 0
            && open.millis >= BATCH_GAP_MILLIS
            && step.hasRemainder(SURGE_SHARE)
            && step.remainderPerSecond() > SURGE_FACTOR * burstPerSecond;
    return surge || (now.millis >= nextBurstMillis && open.hasRemainder(NOTABLE_SHARE));
  }

  private boolean isTrialOpen() {
    return !onTrial.isEmpty() || !rearmedClaims.isEmpty();
  }

  private boolean retireBatch(Balance now) {
    List<Site> batch = retired.retireAmong(sites.all());
    if (batch.isEmpty()) {
      return false;
    }
    splitAsLastTime(now);
    onTrial.addAll(batch);
    watch.restart();
    restMillis = MIN_REST_MILLIS;
    nextBurstMillis = now.millis + STEP_MILLIS * 3 / 2;
    nextBatchMillis = now.millis + BATCH_GAP_MILLIS;
    return true;
  }

  private void afterBurst(List<Claim> claims, Balance during, Balance now) {
    if (jfrClaims.isEmpty()) {
      // Starting JFR leaves megabytes of its own alive.
      watch.restart();
    }
    burstPerSecond = during.remainderPerSecond();
    double perWeight = burstPerSecond / Remainder.weightOf(claims);
    Map<Site, Double> rates = new LinkedHashMap<>();
    for (Claim claim : claims) {
      if (claim.site != null) {
        rates.merge(claim.site, claim.weight * perWeight, Double::sum);
      }
    }
    rates
        .entrySet()
        .removeIf(rate -> rate.getValue() < STILL_ALLOCATING * rate.getKey().bytesPerSecond());
    if (!rates.isEmpty() && during.hasRemainder(NOTABLE_SHARE)) {
      rearm(
          new ArrayList<>(rates.keySet()),
          ALLOCATING_BAN_MILLIS,
          "the JIT does not remove its objects",
          now);
      return;
    }
    if (claims.size() >= MIN_CLAIMS) {
      jfrClaims = claims;
      split(claims, now);
    } else if (isTrialOpen()) {
      split(claimsOnTrial(), now);
    }
    nextBurstMillis = now.millis + restMillis;
    restMillis = Math.min(MAX_REST_MILLIS, 2 * restMillis);
  }

  private void rearm(List<Site> batch, long banMillis, String reason, Balance now) {
    if (!isTrialOpen()) {
      // The program has changed its ways.
      governor.boost();
    }
    for (Site site : batch) {
      rearmedClaims.addAll(Remainder.claimsOf(site, now.since(lastSplit).seconds()));
    }
    retired.rearm(batch, banMillis, reason);
    onTrial.removeAll(batch);
    lastRearm = now;
    nextBurstMillis = now.millis;
  }

  private List<Claim> claimsOnTrial() {
    List<Claim> claims = new ArrayList<>();
    onTrial.forEach(site -> claims.addAll(Remainder.claimsOf(site, 1)));
    return claims;
  }

  /**
   * What has gone on since the last re-arming is the claimants'. The rest was the re-armed sites'.
   */
  private void split(List<Claim> claims, Balance now) {
    Balance open = now.since(lastSplit);
    double claimedBytes = open.remainderBytes();
    if (!rearmedClaims.isEmpty()) {
      Balance after = now.since(lastRearm);
      boolean goesOn = !claims.isEmpty() && after.hasRemainder(NOTABLE_SHARE);
      claimedBytes =
          goesOn ? Math.min(claimedBytes, after.remainderPerSecond() * open.seconds()) : 0;
      remainder.split(open.remainderBytes() - claimedBytes, open.variance, rearmedClaims);
    }
    remainder.split(claimedBytes, open.variance, claims);
    rearmedClaims.clear();
    onTrial.clear();
    lastSplit = now;
  }

  private void splitAsLastTime(Balance now) {
    boolean notable = now.since(lastSplit).hasRemainder(NOTABLE_SHARE);
    split(notable ? jfrClaims : Collections.emptyList(), now);
  }

  /** Splits what is still open, on the evidence there is. */
  public void finish() {
    if (isTrialOpen()) {
      split(claimsOnTrial(), balance.get());
    } else {
      splitAsLastTime(balance.get());
    }
  }
}
