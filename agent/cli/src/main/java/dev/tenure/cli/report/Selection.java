package dev.tenure.cli.report;

import dev.tenure.analysis.Quantity;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Judgement;
import dev.tenure.analysis.finding.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which sites a report lists, and in what order. The verdict is always about them all.
 *
 * @param only a site must match one of these, unless there are none
 * @param verdicts a site must have one of these, unless there are none
 * @param top how many to list, or null for the format's own number
 * @param showCallers whether the text report gives the stacks of the sites
 */
public record Selection(
    List<String> only,
    List<String> except,
    Set<Verdict> verdicts,
    Order order,
    @Nullable Integer top,
    boolean showCallers) {

  public static final Selection ALL =
      new Selection(List.of(), List.of(), Set.of(), Order.PROMOTED, null, false);

  /** What to rank sites by, and to weigh stacks by. */
  public enum Order {
    PROMOTED(Quantity.ENTERED_OLD_BYTES),
    ALLOCATED(Quantity.ALLOCATED_BYTES),
    SURVIVED(Quantity.SURVIVED_BYTES),
    COPIED(Quantity.COPIED_BYTES),
    DIED_OLD(Quantity.DIED_OLD_BYTES),
    LIVE(Quantity.LIVE_BYTES),
    UNEXAMINED(Quantity.UNEXAMINED_BYTES);

    final Quantity quantity;

    Order(Quantity quantity) {
      this.quantity = quantity;
    }

    Stream<Site> ranked(Stream<Site> sites) {
      return sites.sorted(Comparator.comparingDouble(site -> -site.sum(quantity)));
    }

    @Override
    public String toString() {
      return Units.word(this);
    }
  }

  boolean narrows() {
    return !(only.isEmpty() && except.isEmpty() && verdicts.isEmpty());
  }

  boolean includes(Judgement judgement) {
    return (only.isEmpty() || matches(judgement.site(), only))
        && !matches(judgement.site(), except)
        && (verdicts.isEmpty() || verdicts.contains(judgement.verdict()));
  }

  private static boolean matches(Site site, List<String> texts) {
    return texts.stream()
        .map(text -> text.strip().toLowerCase(Locale.ROOT))
        .anyMatch(text -> holds(Units.fullFrame(site.frame()), text) || holds(site.type(), text));
  }

  /** Line 4 is not the start of line 48. */
  private static boolean holds(String name, String text) {
    String lower = name.toLowerCase(Locale.ROOT);
    return text.matches(".*:\\d+") ? lower.endsWith(text) : lower.contains(text);
  }
}
