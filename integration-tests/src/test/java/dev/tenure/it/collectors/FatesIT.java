package dev.tenure.it.collectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix;
import dev.tenure.it.harness.Report;
import dev.tenure.it.portable.Shop;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Verdicts on objects whose fates are known. The program mostly sleeps, so several run at once. */
class FatesIT {
  private static final int TICKS = 1200;

  /** Each collector on the newest JDK that has it, and all of JDK 8's and 11's own ways. */
  static Stream<Arguments> pairs() {
    List<Collector> changed = List.of(Collector.CMS, Collector.G1, Collector.ZGC);
    return Stream.concat(
        Matrix.newestPairs().filter(pair -> pair.get()[1] != Collector.CMS),
        Matrix.everyPair()
            .filter(
                pair -> ((Jdk) pair.get()[0]).feature() <= 11 && changed.contains(pair.get()[1])));
  }

  @ParameterizedTest(name = "{0}, {1}")
  @MethodSource("pairs")
  @Execution(ExecutionMode.CONCURRENT)
  void findsTheLeakAndClearsTheRest(Jdk jdk, Collector collector) {
    boolean collects = collector != Collector.EPSILON;
    Report report =
        Jvm.on(jdk)
            .collector(collector)
            .flags(collects ? "-Xmx128m" : "-Xmx1g")
            .agent()
            .run(Shop.class, collects ? TICKS : 100, 300, 200)
            .succeeded()
            .report();
    JsonNode receipts = report.site("Shop.printReceipt", "byte[]");
    JsonNode watchers = report.site("Shop.watch", "byte[]");
    List<String> leaks =
        report
            .json()
            .get("findings")
            .valueStream()
            .filter(finding -> finding.get("kind").asText().equals("leak"))
            .map(finding -> finding.get("frame").asText())
            .toList();

    if (!collects) {
      assertThat(receipts.get("verdict").asText()).isEqualTo("not-followed");
      assertThat(watchers.at("/unknown/liveBytes").asText()).isEqualTo("Epsilon never collects");
      return;
    }
    assertThat(receipts.get("verdict").asText())
        .as("%s", report)
        .isEqualTo(collector == Collector.GENERATIONAL_ZGC ? "not-kept" : "dies-young");
    assertThat(leaks).as("%s", report).containsExactly(Shop.class.getName() + ".watch");
    assertThat(watchers.get("liveObjects").asDouble())
        .as("%s", report)
        .isCloseTo(
            TICKS * Shop.WATCHERS_PER_TICK,
            within(2 * watchers.at("/margin/liveObjects").asDouble()));
  }
}
