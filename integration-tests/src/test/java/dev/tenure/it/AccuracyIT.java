package dev.tenure.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.GcLog;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdksAndCopyingCollectors;
import dev.tenure.it.harness.Pause;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.workload.EveryKind;
import dev.tenure.it.workload.Ledger;
import dev.tenure.it.workload.Mixture;
import dev.tenure.it.workload.Overflow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The report against workloads that know what they made, and against the GC log. */
class AccuracyIT {
  private record Outcome(Report report, GcLog log, Map<String, Map<String, Long>> truth) {}

  private static final Map<List<Object>, Outcome> MIXTURES = new HashMap<>();

  /** Old is large enough never to be collected before the end, so the log can state promotion. */
  private static Jvm roomy(Jdk jdk, Collector collector) {
    return Jvm.on(jdk)
        .collector(collector)
        .flags("-Xms1g", "-Xmx1g", "-Xmn48m", "-XX:MetaspaceSize=128m");
  }

  private static Outcome mixture(Jdk jdk, Collector collector) {
    return MIXTURES.computeIfAbsent(
        List.of(jdk, collector), key -> outcomeOf(startMixture(jdk, collector)));
  }

  private static Fork startMixture(Jdk jdk, Collector collector) {
    return roomy(jdk, collector)
        .flags("-XX:MaxTenuringThreshold=1")
        .agent()
        .start(Mixture.class, 6_000_000);
  }

  private static Outcome outcomeOf(Fork mixture) {
    Run run = mixture.awaitExit().succeeded();
    return new Outcome(run.report(), run.gcLog(), Ledger.parse(run.stdout()));
  }

  @OnRecentJdksAndCopyingCollectors
  void eachMajorSiteIsWithinATenthOfWhatItAllocated(Jdk jdk, Collector collector) {
    Outcome outcome = mixture(jdk, collector);
    long total =
        outcome.truth.values().stream().mapToLong(site -> site.get("allocatedBytes")).sum();
    List<String> major =
        outcome.truth.keySet().stream()
            .filter(type -> outcome.truth.get(type).get("allocatedBytes") > total / 10)
            .toList();

    assertThat(major).hasSizeGreaterThan(3);
    for (String type : major) {
      assertWithinATenth(
          type,
          outcome.report.sum("allocatedBytes", "Mixture.make", type),
          outcome.truth.get(type).get("allocatedBytes"));
    }
    assertThat(outcome.report.number("totals/allocatedBytes"))
        .isCloseTo((double) total, withinPercentage(2));
  }

  @OnRecentJdksAndCopyingCollectors
  void promotionBySiteSumsToTheGrowthOfOld(Jdk jdk, Collector collector) {
    Outcome outcome = mixture(jdk, collector);

    assertWithinATenth(
        "promotion",
        outcome.report.sum("promotedBytes", "Mixture.make"),
        outcome.log.afterFirstFull().promotedBytes());
  }

  @OnRecentJdksAndCopyingCollectors
  void collectionsAreThoseOfTheGcLog(Jdk jdk, Collector collector) {
    Outcome outcome = mixture(jdk, collector);

    assertThat(outcome.report.number("collections/young/count"))
        .isEqualTo(outcome.log.youngCount());
    assertThat(outcome.report.number("collections/old/count")).isEqualTo(outcome.log.fullCount());
    assertThat(outcome.report.number("collections/marking/count"))
        .isEqualTo(outcome.log.remarkAndCleanupCount());
    assertThat(outcome.report.number("collections/young/pauseMillis"))
        .isCloseTo(outcome.log.pauseMillis(Pause.Kind.YOUNG), withinPercentage(10));
  }

  @Test
  void marginsCoverTheTruthNineTimesInTen() {
    List<Outcome> outcomes = new ArrayList<>();
    for (Jdk jdk : Jdk.recent()) {
      for (Collector collector : Collector.COPYING) {
        outcomes.add(mixture(jdk, collector));
        // A site's figures miss together, so with one run each true margins would fail by chance.
        List<Fork> more = List.of(startMixture(jdk, collector), startMixture(jdk, collector));
        more.forEach(fork -> outcomes.add(outcomeOf(fork)));
      }
    }
    List<Boolean> covered = new ArrayList<>();
    for (Outcome outcome : outcomes) {
      outcome.truth.forEach(
          (type, figures) ->
              figures.forEach(
                  (field, truth) -> {
                    // Loading the classes that the method names makes a few arrays there too.
                    JsonNode site =
                        Collections.max(
                            outcome.report.sites("Mixture.make", type),
                            Comparator.comparing(each -> each.get("allocatedBytes").asLong()));
                    // A margin around zero would cover it for nothing.
                    if (truth > 0) {
                      covered.add(
                          Math.abs(site.get(field).asDouble() - truth)
                              <= site.at("/margin/" + field).asDouble());
                    }
                  }));
    }
    double share = covered.stream().filter(hit -> hit).count() / (double) covered.size();
    System.out.printf("margins cover %.1f%% of %d figures%n", 100 * share, covered.size());

    assertThat(share).isGreaterThanOrEqualTo(0.9);
  }

  @OnRecentJdksAndCopyingCollectors
  void objectsThatDieAtOnceDoNotSurviveAnOverflow(Jdk jdk, Collector collector) {
    Run run =
        roomy(jdk, collector)
            .flags("-XX:SurvivorRatio=22", "-XX:-UseAdaptiveSizePolicy")
            .agent()
            .run(Overflow.class)
            .succeeded();
    Report report = run.report();

    assertThat(report.sum("survivedBytes", "Overflow.drop"))
        .isLessThan(0.01 * report.sum("allocatedBytes", "Overflow.drop"));
    assertThat(report.site("Overflow.keep", "byte[]").get("survivalRate").asDouble()).isEqualTo(1);
    assertThat(report.sum("promotedByOverflowBytes", "Overflow.keep"))
        .isGreaterThan(0.7 * report.sum("promotedBytes", "Overflow.keep"));
    assertWithinATenth(
        "overflow",
        report.sum("promotedBytes", "Overflow.keep"),
        run.gcLog().afterFirstFull().promotedBytes());
  }

  @OnRecentJdksAndCopyingCollectors
  void exactCountsEveryObjectOnce(Jdk jdk, Collector collector) {
    Report report =
        Jvm.on(jdk).collector(collector).agent("exact").run(EveryKind.class).succeeded().report();
    int count = EveryKind.THREADS * EveryKind.ROUNDS;
    String own = EveryKind.class.getName();

    assertExact(report, "plain", own, count, 16);
    assertExact(report, "array", "long[]", count, 56);
    assertExact(report, "nested", "short[][]", count, 24);
    assertExact(report, "nested", "short[]", 2 * count, 24);
    assertExact(report, "arrayClone", "int[]", count, 32);
    assertExact(report, "objectClone", own, count, 16);
    assertExact(report, "copy", "java.lang.String[]", count, 32);
    assertExact(report, "reflectArray", "java.lang.Long[]", count, 24);
    assertExact(report, "reflectObject", own, count, 16);
    assertExact(report, "lambda", own + "$$Lambda", count, 16);
    assertExact(report, "insideJdk", "java.lang.Long", count, 24);
    assertThat(report.number("totals/lostSamples")).isZero();
  }

  private static void assertExact(
      Report report, String method, String type, int objects, int sizeBytes) {
    String frame = "EveryKind." + method;
    assertThat(report.sum("allocatedObjects", frame, type)).as(frame).isEqualTo(objects);
    assertThat(report.sum("allocatedBytes", frame, type)).as(frame).isEqualTo(objects * sizeBytes);
    assertThat(report.sum("margin/allocatedBytes", frame, type)).as(frame).isZero();
  }

  private static void assertWithinATenth(String what, double estimate, long truth) {
    System.out.printf("%s: %+.1f%%%n", what, 100 * (estimate / truth - 1));
    assertThat(estimate).as(what).isCloseTo((double) truth, withinPercentage(10));
  }
}
