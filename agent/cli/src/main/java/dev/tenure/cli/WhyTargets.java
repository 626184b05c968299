package dev.tenure.cli;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Site;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.analysis.finding.Finding;
import dev.tenure.analysis.finding.Judgement;
import dev.tenure.analysis.finding.Verdict;
import dev.tenure.cli.report.Report;
import dev.tenure.cli.report.Selection;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that choose which objects {@code why} asks about. */
final class WhyTargets {
  /** Each costs the JVM a walk over its samples, and the reader a screenful. */
  private static final int MAX_SITES = 8;

  @Option(
      names = "--finding",
      split = ",",
      paramLabel = "KIND",
      description = "The objects of findings of this kind, such as leak. The default is all.")
  private List<CheckCommand.Kinds> kinds = List.of();

  @Option(
      names = "--site",
      paramLabel = "SITE",
      description = "The objects of a site, as in Carts.open or Carts.open:48.")
  private List<String> sites = List.of();

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "All instances of a class, as in Cart or byte[]. This needs no recording.")
  List<String> classes = List.of();

  boolean namesSites() {
    return !(kinds.isEmpty() && sites.isEmpty());
  }

  /** The ids of the stacks of each chosen site, by the site's name. */
  Map<String, BitSet> stacksIn(Diagnosis diagnosis) {
    Map<String, BitSet> stacks = new LinkedHashMap<>();
    for (Site site : chosen(diagnosis).distinct().limit(MAX_SITES).toList()) {
      BitSet ids =
          stacks.computeIfAbsent(
              Units.shortFrame(site.frame()) + " " + Units.shortName(site.type()),
              unused -> new BitSet());
      site.callers().forEach(caller -> ids.set(caller.stack().id));
    }
    if (stacks.isEmpty()) {
      throw new Refusal(
          "the recording has no %sfinding about a site so far: give --site or --class, or wait"
              .formatted(kinds.isEmpty() ? "" : "such "));
    }
    return stacks;
  }

  private Stream<Site> chosen(Diagnosis diagnosis) {
    Stream<Site> found =
        diagnosis.findings().stream()
            .filter(this::includes)
            .flatMap(f -> f.sites().stream().limit(1));
    if (namesSites()) {
      return Stream.concat(found, sites.stream().flatMap(text -> matching(diagnosis, text)));
    }
    // Until old is examined, a leak is only a site that piles up. The dump will examine it.
    return Stream.of(
            found,
            diagnosis.doubts().stream().flatMap(doubt -> doubt.sites().stream().limit(1)),
            diagnosis.judgements().stream()
                .filter(judgement -> judgement.growth() != null)
                .filter(judgement -> judgement.verdict() != Verdict.GROWING)
                .map(Judgement::site))
        .flatMap(each -> each);
  }

  private boolean includes(Finding finding) {
    return !namesSites() || kinds.stream().anyMatch(each -> each.kinds().contains(finding.kind()));
  }

  private static Stream<Site> matching(Diagnosis diagnosis, String text) {
    Selection only =
        new Selection(List.of(text), List.of(), Set.of(), Selection.Order.PROMOTED, null, false);
    return Report.of(diagnosis.profile(), only).sites().stream();
  }
}
