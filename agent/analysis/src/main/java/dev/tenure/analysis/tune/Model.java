package dev.tenure.analysis.tune;

import dev.tenure.analysis.Estimates;
import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Units;
import dev.tenure.format.Estimate;
import java.util.Optional;

/** Predicts a sizing under both outlooks, and stands by the result only where they agree. */
final class Model {
  /** Of the figure itself, and of allocation for a figure near zero. */
  private static final double MAX_DOUBT = 0.15;

  private static final double NEGLIGIBLE = 0.01;

  /** A longer period than this share of the recording would see lives that it never saw end. */
  private static final double MAX_PERIOD_SHARE = 0.5;

  /** Under this share of the recorded period, only the bounds on lifetimes would be left. */
  private static final double MIN_PERIOD_SHARE = 0.125;

  private final Recorded recorded;
  private final Lives brief;
  private final Lives lingering;
  private final double surgeBytes;

  /** The margin of what survives, as a share of it. */
  private final double samplingDoubt;

  Model(Recorded recorded) {
    this.recorded = recorded;
    double longest = (Sizing.MAX_THRESHOLD + 1) * recorded.seconds() / recorded.periodSeconds;
    brief = new Lives(recorded.sites, Outlook.BRIEF, longest);
    lingering = new Lives(recorded.sites, Outlook.LINGERING, longest);
    surgeBytes = recorded.surgeBytes();
    Estimate survived = new Estimate();
    recorded.sites.forEach(life -> survived.add(life.site.estimate(Quantity.SURVIVED_BYTES)));
    samplingDoubt =
        Estimates.margin(survived.bytes(), survived.bytesVariance(), 0)
            / Math.max(1, survived.bytes());
  }

  Prediction predict(Sizing sizing) {
    Spaces spaces = recorded.spaces;
    double seconds = spaces.edenBytes(sizing, 0) / recorded.bytesPerSecond;
    if (sizing.youngBytes() < spaces.minYoungBytes()
        || sizing.survivorRatio() < spaces.minSurvivorRatio()) {
      return unknown(
          sizing,
          "the model needs a young generation of %s and a survivor ratio of %d, or more"
              .formatted(Units.bytes((double) spaces.minYoungBytes()), spaces.minSurvivorRatio()));
    } else if (seconds > MAX_PERIOD_SHARE * recorded.seconds()) {
      return unknown(sizing, "eden would take too long to fill for so short a recording to tell");
    } else if (seconds < MIN_PERIOD_SHARE * recorded.periodSeconds) {
      return unknown(sizing, "eden would be too much smaller than the one recorded");
    }
    double room = spaces.roomBytes(sizing);
    Flows best = Scavenges.play(recorded, brief, sizing, room);
    Flows worst =
        Scavenges.play(recorded, lingering, sizing, Math.max(room / 2, room - surgeBytes));
    if (!agree(best.copiedBytes(), worst.copiedBytes())
        || !agree(best.promotedBytes(), worst.promotedBytes())) {
      return unknown(sizing, whyInDoubt(seconds));
    }
    return new Prediction(sizing, best.meanWith(worst), "");
  }

  /**
   * Empty if there is no prediction. A buffer that fills and is dropped peaks at twice its mean.
   */
  Optional<Candidate> candidate(Sizing sizing) {
    return Optional.ofNullable(predict(sizing).flows())
        .map(
            flows -> {
              double halfRoom = recorded.spaces.roomBytes(sizing) / 2;
              Flows squeezed = Scavenges.play(recorded, lingering, sizing, halfRoom);
              return new Candidate(
                  sizing, flows, Math.max(flows.work(), flows.meanWith(squeezed).work()));
            });
  }

  /** What is promoted even if objects die as early as the recording allows. */
  double leastPromoted(Sizing sizing) {
    return Scavenges.play(recorded, brief, sizing, recorded.spaces.roomBytes(sizing))
        .promotedBytes();
  }

  private boolean agree(double one, double other) {
    double mean = (one + other) / 2;
    double doubt = Math.hypot((one - other) / 2, samplingDoubt * mean);
    return doubt <= Math.max(MAX_DOUBT * mean, NEGLIGIBLE * recorded.bytesPerSecond);
  }

  private String whyInDoubt(double seconds) {
    if (samplingDoubt > MAX_DOUBT) {
      return "too few samples survived. Record for longer";
    } else if (seconds < recorded.periodSeconds / Prediction.Change.NOTICEABLE) {
      return "the recording cannot tell how soon objects die within one filling of its eden";
    }
    return recorded.examinedMillis() == null
        ? "how long promoted objects live is unknown until old is collected. Record with --gc"
        : "it depends on lifetimes or surges that the recording knows too roughly";
  }

  private static Prediction unknown(Sizing sizing, String reason) {
    return new Prediction(sizing, null, reason);
  }
}
