package dev.tenure.analysis.finding;

import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A site's verdict, and the figure behind it.
 *
 * @param growth proven if the verdict is GROWING; if it is TOO_EARLY, a rise that may be garbage
 * @param millis since when the site has been level, or the mean lifetime of what dies in old
 */
public record Judgement(
    Site site, Verdict verdict, @Nullable Growth growth, @Nullable Double millis) {

  Judgement(Site site, Verdict verdict) {
    this(site, verdict, null, null);
  }

  /** Whether the site stopped making lasting objects, so that it has no rate to speak of. */
  public boolean isOneOff() {
    return verdict == Verdict.START_UP_ONLY || verdict == Verdict.LEVEL;
  }

  /** Whether a leak is found here, or has not been ruled out. */
  public boolean mayLeak() {
    return Set.of(Verdict.GROWING, Verdict.TOO_EARLY, Verdict.NOT_FOLLOWED).contains(verdict);
  }

  public String words() {
    if (millis == null) {
      return verdict.words;
    }
    return switch (verdict) {
      case LEVEL -> "level since " + Units.time(millis);
      case DIES_LATER -> "lives about " + Units.time(millis);
      default -> verdict.words;
    };
  }
}
