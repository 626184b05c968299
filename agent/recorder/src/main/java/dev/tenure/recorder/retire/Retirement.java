package dev.tenure.recorder.retire;

import static dev.tenure.recorder.retire.Account.NOTABLE_SHARE;

import dev.tenure.recorder.jfr.Jfr;
import dev.tenure.recorder.jfr.JfrSample;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.sampling.Governor;
import dev.tenure.recorder.sampling.Site;
import dev.tenure.recorder.sampling.Sites;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Retires hot sites on trial. If their allocation then vanishes, the JIT has removed their objects.
 * If it does not, JFR has to split it. They are re-armed when more survives than the samples
 * explain.
 */
public final class Retirement {
  private static final long STEP_MILLIS = 400;
  private static final long BATCH_GAP_MILLIS = 3000;

  /** Probes on so many objects can make a loop crawl, so their batch waits only this long. */
  private static final double URGENT_OBJECTS_PER_SECOND = 50e6;

  private static final long URGENT_GAP_MILLIS = 800;

  private static final long MAX_COMPILE_MILLIS = 4000;
  private static final long MIN_REST_MILLIS = 1000;
  private static final long MAX_REST_MILLIS = 30_000;
  private static final int BACK_OFF = 4;
  private static final long CHANGE_BAN_MILLIS = 15_000;
  private static final long WITNESS_BAN_MILLIS = 600_000;

  /** A remainder this large, and this much larger than JFR last saw, does not wait its turn. */
  private static final double SURGE_SHARE = 0.2;

  private static final double SURGE_FACTOR = 4;
  private static final long SURGE_GAP_MILLIS = 1500;

  /** Starting JFR costs half a second, and megabytes that the collector then promotes. */
  private static final double FIRST_BURST_SHARE = 0.08;

  private static final double FIRST_BURST_BYTES = 100 << 20;

  private static final int MIN_CLAIMS = 5;

  private final Supplier<Balance> balance;
  private final Sites sites;
  private final Governor governor;
  private final Remainder remainder;
  private final Bursts bursts;
  private final Jfr jfr;
  private final RetiredSites retired;
  private final Account account;
  private final SurvivalWatch watch = new SurvivalWatch();

  /** Until then only an urgent batch retires, so that a short run keeps its probes. */
  private final long patientMillis;

  private Balance lastStep;

  /**
   * Null before the first, which need not repay the JIT: a hot loop may be many times slower until
   * then.
   */
  private @Nullable Balance lastBatch;

  private boolean hadBurst;
  private boolean surged;
  private boolean lastWasStirred;
  private long nextBatchMillis;
  private long nextBurstMillis;
  private long restMillis = MIN_REST_MILLIS;

  public Retirement(
      Journal journal,
      Supplier<Balance> balance,
      Sites sites,
      Governor governor,
      Remainder remainder,
      Bursts bursts,
      boolean retires) {
    this.balance = balance;
    this.sites = sites;
    this.governor = governor;
    this.remainder = remainder;
    this.bursts = bursts;
    jfr = bursts.jfr;
    retired = new RetiredSites(journal);
    lastStep = balance.get();
    account = new Account(remainder, retired.all(), lastStep);
    patientMillis = lastStep.millis + BATCH_GAP_MILLIS;
    // After an attach, the hot classes are still being rewritten.
    long firstMillis = jfr.hasFollowUp() ? patientMillis : lastStep.millis + URGENT_GAP_MILLIS;
    nextBatchMillis = retires ? firstMillis : Long.MAX_VALUE;
    // A short run under -javaagent is spared JFR. After an attach it is running already.
    nextBurstMillis = lastStep.millis + (jfr.hasFollowUp() ? 0 : BATCH_GAP_MILLIS);
  }

  public int retiredSites() {
    return retired.all().size();
  }

  /** {@code survival} is null until a collection has met followed objects. */
  public void tick(@Nullable Survival survival) {
    List<JfrSample> burst = bursts.poll();
    Balance now = balance.get();
    Balance step = now.since(lastStep);
    if (burst != null) {
      watch.afterBurst(survival);
      afterBurst(burst, step, now);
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

  /** Splits what is still open, on the evidence there is. */
  public void finish() {
    account.settle(balance.get());
  }

  private void decide(Balance step, Balance now) {
    if (watch.isUnexplained() && retiredSites() > 0) {
      rearmOnChange(new ArrayList<>(retired.all()), "more survived than the samples explain", now);
      watch.restart();
    } else if (account.isTrialOpen()) {
      if (now.millis >= nextBurstMillis) {
        judgeTrial(step, now);
      }
    } else if (!isBurstDue(step, now) || !bursts.start(step)) {
      if (account.open(now).millis > MAX_REST_MILLIS) {
        // Or a long quiet time would hide a new remainder.
        account.settle(now);
      }
      if (now.millis >= nextBatchMillis) {
        retireBatch(now);
      }
    }
  }

  private void judgeTrial(Balance step, Balance now) {
    // Until the JIT is done, even removable objects are really allocated, and the program may crawl
    // so that the others seem to have vanished.
    if (step.compileMillis > step.millis / 4 && account.open(now).millis < MAX_COMPILE_MILLIS) {
      return;
    }
    if (!step.hasRemainder(NOTABLE_SHARE)) {
      account.settle(now);
    } else if (!bursts.start(step)) {
      account.abandon(now);
    }
  }

  private boolean isBurstDue(Balance step, Balance now) {
    Balance open = account.open(now);
    surged =
        retiredSites() > 0
            && open.millis >= SURGE_GAP_MILLIS
            && step.hasRemainder(SURGE_SHARE)
            && step.remainderPerSecond() > SURGE_FACTOR * account.jfrPerSecond()
            && step.remainderPerSecond() > SURGE_SHARE * retired.leastBytesPerSecond();
    return surged || (now.millis >= nextBurstMillis && (jfr.hasFollowUp() || isWorthABurst(open)));
  }

  private boolean isWorthABurst(Balance open) {
    return hadBurst
        ? open.hasRemainder(NOTABLE_SHARE)
        : open.hasRemainder(FIRST_BURST_SHARE) && open.remainderBytes() > FIRST_BURST_BYTES;
  }

  private void retireBatch(Balance now) {
    List<Site> batch = retired.retireAmong(sites.all(), now.millis, leastObjectsPerSecond(now));
    if (!batch.isEmpty()) {
      lastBatch = now;
      lastWasStirred = false;
      account.openTrial(batch, now);
      watch.restart();
      restMillis = MIN_REST_MILLIS;
      // The first step goes on recompiling.
      nextBurstMillis = now.millis + STEP_MILLIS * 3 / 2;
      nextBatchMillis = now.millis + BATCH_GAP_MILLIS;
    }
  }

  private double leastObjectsPerSecond(Balance now) {
    if (lastBatch != null) {
      return now.since(lastBatch).objectsPerSecondToRepay();
    }
    return now.millis < patientMillis ? URGENT_OBJECTS_PER_SECOND : 0;
  }

  private void afterBurst(List<JfrSample> samples, Balance during, Balance now) {
    List<Claim> claims = remainder.claimsOf(samples);
    if (!hadBurst) {
      hadBurst = true;
      // Starting JFR leaves megabytes of its own alive.
      watch.restart();
    }
    CrossCheck check = new CrossCheck(Remainder.scaled(claims, during.remainderPerSecond()));
    List<Site> allocating =
        during.hasRemainder(NOTABLE_SHARE)
            ? check.stillAllocating(NOTABLE_SHARE * during.vmPerSecond())
            : Collections.emptyList();
    // The others have only got busier, and re-arming would discard their code at the peak of load.
    List<Site> begun = account.newAmong(allocating);
    boolean stirred = bursts.wasStirred(samples, during);
    boolean doubted = !allocating.isEmpty() && !stirred && !check.confirmsJfr(retiredSites());
    if (surged && !begun.isEmpty()) {
      rearmOnChange(begun, "it has begun to allocate", now);
    } else if (doubted && lastWasStirred) {
      // A pause can leave one burst too short to be stirred. Another costs less than recompiling.
      nextBurstMillis = now.millis + MIN_REST_MILLIS;
    } else if (doubted) {
      rearm(
          Collections.singletonList(retired.cheapestWitness(allocating)),
          WITNESS_BAN_MILLIS,
          "JFR needs one live probe beside it to be fair",
          now);
    } else {
      account.settle(
          claims.size() >= MIN_CLAIMS ? check.refined(now.millis) : Collections.emptyList(),
          during.remainderPerSecond(),
          now);
      nextBurstMillis = now.millis + restMillis;
      restMillis = Math.min(MAX_REST_MILLIS, BACK_OFF * restMillis);
    }
    surged = false;
    lastWasStirred = stirred;
  }

  /** The program has changed its ways, and has to be learned again. */
  private void rearmOnChange(List<Site> batch, String reason, Balance now) {
    governor.boost();
    rearm(batch, CHANGE_BAN_MILLIS, reason, now);
  }

  private void rearm(List<Site> batch, long banMillis, String reason, Balance now) {
    account.rearmed(batch, now);
    retired.rearm(batch, banMillis, reason, now.millis);
    nextBurstMillis = now.millis;
  }
}
