package dev.tenure.cli;

import dev.tenure.analysis.compare.Budgets;
import dev.tenure.analysis.compare.Budgets.Outcome;
import dev.tenure.analysis.compare.Budgets.Result;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.analysis.finding.Finding.Kind;
import dev.tenure.cli.report.Terminal;
import dev.tenure.format.Typed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "check",
    description = "Holds a recording to budgets, for CI. With none given, any finding fails.",
    exitCodeListHeading = "Exit status:%n",
    exitCodeList = {
      "0:Every budget is kept.",
      "1:A budget is broken.",
      "2:A bad argument or recording.",
      "3:None is known to be broken, but the recording cannot settle them all."
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
  /** A budget for a flow of bytes. */
  record Rate(double bytesPerSecond) {}

  /** Which findings fail: by their kind, or by their label in a report. */
  record Kinds(Set<Kind> kinds) {
    static Kinds parse(String text) {
      Set<Kind> labelled = EnumSet.allOf(Kind.class);
      if (!Set.of("any", "all").contains(Arguments.letters(text))) {
        labelled.removeIf(kind -> !Arguments.letters(kind.label).equals(Arguments.letters(text)));
      }
      return new Kinds(labelled.isEmpty() ? Set.of(Arguments.choose(Kind.class, text)) : labelled);
    }
  }

  /** A budget for a percentile of the pauses. */
  record Pause(double percentile, double millis) {
    private static final Pattern FORM =
        Pattern.compile("(?:(?:max|p?(100|\\d{1,2}(?:\\.\\d+)?)%?)[=:])?([^=:]+)");

    static Pause parse(String text) {
      Matcher form = FORM.matcher(Typed.squeezed(text));
      if (!form.matches()) {
        throw new TypeConversionException("'" + text + "' is not like 200ms or p99=50ms");
      }
      return new Pause(
          form.group(1) == null ? 100 : Double.parseDouble(form.group(1)),
          Arguments.time(form.group(2)).toNanos() / 1e6);
    }
  }

  @ParentCommand private Main tenure;

  @Parameters(paramLabel = "FILE", description = "The recording.")
  private Path recording;

  @Option(names = "--max-promotion", paramLabel = "RATE", description = "As in 5m/s or 2g/h.")
  private @Nullable Rate promotion;

  @Option(names = "--max-allocation", paramLabel = "RATE", description = "As in 500m/s.")
  private @Nullable Rate allocation;

  @Option(
      names = "--max-pause",
      split = ",",
      paramLabel = "[pNN=]TIME",
      description = "As in p99=50ms, or 200ms for the longest.")
  private List<Pause> pauses = List.of();

  @Option(
      names = "--fail-on",
      split = ",",
      paramLabel = "KIND",
      description = "Fail on findings of this kind, such as leak, or on any.")
  private List<Kinds> failOn = List.of();

  @Option(
      names = "--baseline",
      paramLabel = "OLD",
      description = "Fail on a higher rate than in this recording, or on a leak that it lacks.")
  private @Nullable Path baseline;

  @Mixin private ToleranceOption tolerance;
  @Mixin private ScopeOptions scope;

  @Override
  public Integer call() throws IOException {
    Diagnosis diagnosis = new Diagnosis(scope.read(recording));
    List<Result> results = check(new Budgets(diagnosis));
    for (Result result : results) {
      tenure.print(Terminal.paragraph("%-9s".formatted(result.outcome()), result.text()));
    }
    if (!diagnosis.profile().complete()) {
      tenure.say(recording + " has no end, so only what it holds was checked");
    }
    Outcome worst =
        results.stream().map(Result::outcome).max(Comparator.naturalOrder()).orElseThrow();
    return switch (worst) {
      case PASS -> 0;
      case FAIL -> 1;
      case UNKNOWN -> 3;
    };
  }

  private List<Result> check(Budgets budgets) throws IOException {
    List<Result> results = new ArrayList<>();
    if (promotion != null) {
      results.add(budgets.promotion(promotion.bytesPerSecond()));
    }
    if (allocation != null) {
      results.add(budgets.allocation(allocation.bytesPerSecond()));
    }
    pauses.forEach(pause -> results.add(budgets.pause(pause.percentile(), pause.millis())));
    if (baseline != null) {
      results.addAll(budgets.regression(new Diagnosis(scope.read(baseline)), tolerance.share));
    }
    Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    failOn.forEach(given -> kinds.addAll(given.kinds()));
    if (!kinds.isEmpty() || results.isEmpty()) {
      results.addAll(budgets.findings(kinds.isEmpty() ? EnumSet.allOf(Kind.class) : kinds));
    }
    return results;
  }
}
