package dev.tenure.analysis;

import static dev.tenure.analysis.Quantity.ALLOCATED_BYTES;
import static dev.tenure.analysis.Quantity.BORN_OLD_BYTES;
import static dev.tenure.analysis.Quantity.COPIED_BYTES;
import static dev.tenure.analysis.Quantity.DIED_EDEN_BYTES;
import static dev.tenure.analysis.Quantity.INFERRED_BYTES;
import static dev.tenure.analysis.Quantity.SURVIVED_BYTES;
import static dev.tenure.analysis.Quantity.UNEXAMINED_BYTES;
import static dev.tenure.analysis.Quantity.UNFOLLOWED_BYTES;

import dev.tenure.format.Distribution;
import dev.tenure.format.Estimate;
import dev.tenure.format.Frame;
import dev.tenure.format.Measure;
import dev.tenure.format.Spread;
import dev.tenure.format.Stack;
import dev.tenure.format.Tally;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One type of object, allocated by one line of code or by the JDK on its behalf. */
public final class Site {
  /** One way of reaching the site, and what became of the objects allocated that way. */
  public record Caller(Stack stack, Tally tally) {}

  /** Under this share of its allocation, the followed objects no longer speak for a site. */
  private static final double MIN_FOLLOWED_SHARE = 0.05;

  /** Unless they survive: a re-armed site that has begun to keep its objects must be shown. */
  private static final double TELLING_SURVIVAL = 0.01;

  private final Frame frame;
  private final String type;
  private final List<Caller> callers;
  private final History history;
  private final Tally tally = new Tally();
  private final Gaps gaps;
  private final boolean oldExamined;
  private final double unsettledShare;
  private final @Nullable String notFollowedBecause;

  Site(
      Frame frame,
      String type,
      List<Caller> callers,
      History history,
      Gaps gaps,
      boolean oldExamined,
      double unsettledShare) {
    this.unsettledShare = unsettledShare;
    this.frame = frame;
    this.type = type;
    this.callers = callers;
    this.history = history;
    this.oldExamined = oldExamined;
    callers.forEach(caller -> tally.add(caller.tally()));
    this.gaps = gaps;
    this.notFollowedBecause = gaps.noAges() != null ? gaps.noAges() : whyTooFewAreFollowed();
  }

  private @Nullable String whyTooFewAreFollowed() {
    double inferred = sum(INFERRED_BYTES);
    double unfollowed = sum(UNFOLLOWED_BYTES);
    if (inferred + unfollowed <= (1 - MIN_FOLLOWED_SHARE) * sum(ALLOCATED_BYTES)
        || survivalRate() >= TELLING_SURVIVAL) {
      return null;
    }
    return inferred > unfollowed
        ? "no probe was watching: the site is retired or cannot be probed"
        : "following these objects would change how they are collected";
  }

  public Frame frame() {
    return frame;
  }

  /** As {@code pkg.Class.method}. */
  public String method() {
    return frame.className + "." + frame.method;
  }

  public String type() {
    return type;
  }

  /** A class of the JDK's, or an array of them or of primitives. */
  public boolean hasJdkType() {
    return type.matches("[a-z]+(\\[])+") || Frame.isJdkClass(type);
  }

  /** Those that put most into old come first. */
  public List<Caller> callers() {
    return callers;
  }

  /** The stack of the first caller, which stands for them all. */
  public List<Frame> frames() {
    return callers.get(0).stack().frames;
  }

  Tally tally() {
    return tally;
  }

  public History history() {
    return history;
  }

  /** What it allocated in the later half of the stretch, which tells a habit from a burst. */
  public double lateBytes(Totals totals) {
    return history.at(totals.endMillis()).allocatedBytes()
        - history.at(totals.middleMillis()).allocatedBytes();
  }

  /** The allocation that a probe saw. */
  public Estimate probed() {
    return Estimates.sum(tally, Measure.ALLOCATED);
  }

  public Distribution spread(Spread spread) {
    return tally.of(spread);
  }

  /** What the samples add up to, for ranking and judging. Reports show {@link #figure}. */
  public double sum(Quantity quantity) {
    return quantity.in(tally);
  }

  public Estimate estimate(Quantity quantity) {
    return quantity.estimate(tally);
  }

  /** The followed bytes that have met their first collection. */
  public double metCollectionBytes() {
    return sum(SURVIVED_BYTES) + sum(DIED_EDEN_BYTES);
  }

  /** The share that outlived its first collection. Zero if nothing has met one. */
  public double survivalRate() {
    return metCollectionBytes() > 0 ? sum(SURVIVED_BYTES) / metCollectionBytes() : 0;
  }

  /** Why what became of the objects is unknown, or null if it is known. */
  public @Nullable String notFollowedBecause() {
    return notFollowedBecause;
  }

  public Figure figure(Quantity quantity) {
    String reason = unknownBecause(quantity);
    if (reason != null) {
      return Figure.unknown(reason);
    }
    Estimate unexamined = Estimates.sum(tally, Measure.IN_OLD_UNEXAMINED, Measure.UNFOLLOWED);
    double hidden =
        switch (quantity) {
          case SURVIVED_BYTES, COPIED_BYTES -> hiddenByUnseenDeaths(quantity);
          // Any of these may be alive, or dead.
          case LIVE_BYTES, DIED_OLD_BYTES -> unexamined.bytes();
          case LIVE_OBJECTS -> unexamined.objects();
          case ALLOCATED_BYTES, INFERRED_BYTES -> unsettledShare * sum(INFERRED_BYTES);
          case ALLOCATED_OBJECTS -> unsettledShare * estimate(INFERRED_BYTES).objects();
          default -> 0;
        };
    return Figure.of(sum(quantity), margin(quantity) + hidden);
  }

  private @Nullable String unknownBecause(Quantity quantity) {
    if (quantity == Quantity.ALLOCATED_OBJECTS) {
      boolean sized =
          estimate(INFERRED_BYTES).objects() > 0
              || sum(INFERRED_BYTES) <= MIN_FOLLOWED_SHARE * sum(ALLOCATED_BYTES);
      return sized ? null : "no probe saw how large these objects are";
    } else if (quantity.includes(Measure.INFERRED) || quantity == UNFOLLOWED_BYTES) {
      return null;
    } else if (gaps.noAges() == null && !gaps.show(quantity)) {
      return gaps.hide(quantity);
    } else if (notFollowedBecause != null) {
      boolean allBornOld = sum(BORN_OLD_BYTES) > (1 - MIN_FOLLOWED_SHARE) * sum(ALLOCATED_BYTES);
      return allBornOld && quantity.includes(Measure.BORN_OLD) ? null : notFollowedBecause;
    }
    boolean needsOldCollection =
        quantity.includes(Measure.IN_OLD_LIVE) || quantity.includes(Measure.DIED_IN_OLD);
    boolean waiting = sum(UNEXAMINED_BYTES) > 0 || gaps.noYoungSurvival() != null;
    return needsOldCollection && !oldExamined && waiting
        ? "no collection has examined the old generation yet"
        : null;
  }

  private double margin(Quantity quantity) {
    Estimate own = quantity.estimate(tally);
    Estimate drawn = Estimates.sum(history.sinceStart(), Measure.ALLOCATED);
    if ((quantity == INFERRED_BYTES || quantity == UNFOLLOWED_BYTES) && own.samples() == 0) {
      return 0;
    }
    return quantity.countsObjects()
        ? Estimates.margin(
            own.objects(),
            own.objectsVariance(),
            Estimates.weight(drawn.objects(), drawn.objectsVariance()))
        : Estimates.margin(
            own.bytes(),
            own.bytesVariance(),
            Estimates.weight(drawn.bytes(), drawn.bytesVariance()));
  }

  /** What objects that died between two looks may have done unseen, going by the others. */
  private double hiddenByUnseenDeaths(Quantity quantity) {
    double unseen = bytes(Measure.DIED_UNSEEN);
    double seen = metCollectionBytes() - unseen;
    return seen <= unseen ? unseen : unseen * (sum(quantity) + margin(quantity)) / seen;
  }

  private double bytes(Measure measure) {
    return Estimates.sum(tally, measure).bytes();
  }
}
