package dev.tenure.it.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.util.Files.contentOf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Pause;
import dev.tenure.it.harness.Run;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What young collections do in a second. */
public record YoungRates(double collections, double copiedBytes, double promotedBytes) {
  private static final double TOLERANCE = 0.25;
  private static final double NEAR_ZERO = 0.02;
  private static final double MB = 1 << 20;

  private static final Pattern END = Pattern.compile("\\[([\\d.]+)s].* Pause Young .*\\dms");

  /** Parallel logs no ages, but its young generation holds only survivors afterwards. */
  private static final Pattern PARALLEL =
      Pattern.compile("PSYoungGen: \\S+->(\\d+)K.*\n.*ParOldGen.*\n.*Metaspace.*\n.* Pause Young");

  static YoungRates predicted(JsonNode figures) {
    return new YoungRates(
        figures.get("collectionsPerSecond").asDouble(),
        figures.get("copiedBytesPerSecond").asDouble(),
        figures.get("promotedBytesPerSecond").asDouble());
  }

  /**
   * From the GC log. It leaves out the first third of the collections, while survivor space fills
   * and the JIT compiles, and the last, which may be part of the closing System.gc().
   */
  public static YoungRates logged(Run run) {
    String log = contentOf(run.logs().resolve("gc.log").toFile(), StandardCharsets.UTF_8);
    List<Pause> pauses = run.gcLog().pauses(Pause.Kind.YOUNG, Pause.Kind.MIXED);
    double[] ends = numbers(END, log);
    double[] kilobytes = numbers(PARALLEL, log);
    assertThat(ends).hasSameSizeAs(pauses);
    int last = pauses.size() - (log.contains("Pause Young (System.gc())") ? 2 : 1);
    int first = last / 3;
    assertThat(last).as("young collections of %s", run).isGreaterThan(first);
    double perSecond = (last - first) / (ends[last] - ends[first]);
    // A mixed collection's log cannot tell promotion from old objects that moved.
    int[] settled =
        IntStream.rangeClosed(first + 1, last)
            .filter(i -> pauses.get(i).kind() == Pause.Kind.YOUNG)
            .toArray();
    IntToDoubleFunction copied =
        i ->
            kilobytes.length > 0
                ? 1024 * kilobytes[i]
                : (double) pauses.get(i).bytesByAge().values().stream().mapToLong(b -> b).sum();
    return new YoungRates(
        perSecond,
        perSecond * mean(settled, copied),
        perSecond * mean(settled, i -> (double) pauses.get(i).promotedBytes()));
  }

  private static double[] numbers(Pattern pattern, String log) {
    return pattern
        .matcher(log)
        .results()
        .mapToDouble(m -> Double.parseDouble(m.group(1)))
        .toArray();
  }

  private static double mean(int[] indexes, IntToDoubleFunction figure) {
    return IntStream.of(indexes).mapToDouble(figure).average().orElseThrow();
  }

  /** Each figure within 25% of the prediction, or bytes within 2% of allocation. */
  public boolean meets(YoungRates predicted, double allocatedBytes) {
    double slack = NEAR_ZERO * allocatedBytes;
    return near(collections, predicted.collections, 0)
        && near(copiedBytes, predicted.copiedBytes, slack)
        && near(promotedBytes, predicted.promotedBytes, slack);
  }

  private static boolean near(double real, double predicted, double slack) {
    return Math.abs(real - predicted) <= Math.max(TOLERANCE * predicted, slack);
  }

  /** Three cells of a table, each as "predicted / real". */
  String beside(YoungRates predicted) {
    return String.format(
        Locale.ROOT,
        "%.2f / %.2f | %.1f / %.1f | %.1f / %.1f",
        predicted.collections,
        collections,
        predicted.copiedBytes / MB,
        copiedBytes / MB,
        predicted.promotedBytes / MB,
        promotedBytes / MB);
  }
}
