package dev.tenure.cli;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.finding.Verdict;
import dev.tenure.cli.report.Selection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose which sites a report lists. */
final class SelectionOptions {
  @Option(
      names = {"--sort", "--by"},
      paramLabel = "FIGURE",
      description = "Rank sites, and weigh collapsed stacks, by one of ${COMPLETION-CANDIDATES}.")
  private Selection.Order order = Selection.Order.PROMOTED;

  @Option(names = "--top", paramLabel = "N", description = "List this many sites.")
  private @Nullable Integer top;

  @Option(
      names = "--filter",
      paramLabel = "TEXT",
      description = "List only sites with this in their frame or type.")
  private List<String> only = List.of();

  @Option(
      names = "--exclude",
      paramLabel = "TEXT",
      description = "List no site with this in its frame or type.")
  private List<String> except = List.of();

  @Option(
      names = "--verdict",
      split = ",",
      paramLabel = "VERDICT",
      description = "List only sites with one of ${COMPLETION-CANDIDATES}.")
  private Set<Verdict> verdicts = Set.of();

  @Option(
      names = "--callers",
      paramLabel = "SITE",
      description = "Print the stacks that lead to a site, as in Carts.open or Carts.open:48.")
  private @Nullable String callers;

  Selection selection() {
    if (top != null && top < 1) {
      throw new Refusal("--top must be 1 or more");
    }
    List<String> matching = Stream.concat(only.stream(), Stream.ofNullable(callers)).toList();
    return new Selection(matching, except, verdicts, order, top, callers != null);
  }
}
