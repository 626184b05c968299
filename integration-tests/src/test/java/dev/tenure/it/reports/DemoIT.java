package dev.tenure.it.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each demo is found to do what it was written to do. They mostly sleep, so they run together. */
@Tag("sleepy")
class DemoIT {
  private static final List<String> ORDER_FINDINGS =
      List.of("leak Feed.watch", "dies-after-promotion Carts.open", "large-object Export.run");

  @Test
  void eachSmallDemoShowsItsOneThing() {
    Fork leak = demo("leak");
    Path folder = Folders.create("default");
    Run plain =
        Jvm.on(Jdk.current())
            .withoutGcLog()
            .in(folder)
            .flags("-Djava.io.tmpdir=" + folder)
            .launch(List.of("-jar", Tenure.JAR.toString()), "demo")
            .awaitExit()
            .succeeded();
    Fork churn = demo("Churn");
    Fork premature = demo("premature");
    Fork large = demo("large");

    assertThat(plain.stdout()).containsPattern("FILLS OLD  ExpiringCache.put:\\d+  byte\\[]");
    assertThat(folder).as("what the demo left behind").isEmptyDirectory();
    assertThat(findings(leak)).containsExactly("leak SlowLeak.subscribe");
    assertThat(findings(premature))
        .containsExactly("premature-promotion PrematurePromotion.readRows");
    assertThat(findings(large)).containsExactly("large-object LargeArrays.export");
    assertThat(churn.awaitExit().succeeded().stdout())
        .contains("Nothing to fix", "Harmless   Pages.render");
  }

  @Test
  void theOrderServiceGetsEveryVerdictRight() {
    Map<String, List<String>> mistakes = new TreeMap<>();
    for (int i = 0; i < Repeats.COUNT; i++) {
      Map.of("G1", demo("orders"), "Parallel", demo("orders", "--collector=parallel"))
          .forEach(
              (collector, fork) -> {
                Report report = fork.awaitExit().succeeded().report();
                List<String> wrong =
                    mistakes.computeIfAbsent(collector, unused -> new ArrayList<>());
                if (!isRight(report)) {
                  wrong.add(report.toString());
                }
              });
    }

    System.out.printf("Wrong verdicts in %d runs: %s%n", Repeats.COUNT, mistakes);
    mistakes.forEach(
        (collector, wrong) ->
            assertThat(wrong).as(collector).hasSizeLessThanOrEqualTo(Repeats.COUNT / 20));
  }

  private static boolean isRight(Report report) {
    return Findings.of(report).equals(ORDER_FINDINGS)
        && verdict(report, "Receipt.render", "char[]").equals("dies-young")
        && verdict(report, "Carts.open", "byte[]").equals("dies-in-old")
        && verdict(report, "Feed.watch", "dev.tenure.demo.orders.Feed$Watcher").equals("growing")
        && verdict(report, "Prices.load", "long[]").equals("start-up-only")
        && verdict(report, "Quotes.get", "byte[]").equals("level");
  }

  /** Of the site that allocates most: a line may also load a class, and make the same type so. */
  private static String verdict(Report report, String frame, String type) {
    return report.sites(frame, type).stream()
        .max(Comparator.comparingLong(site -> site.get("allocatedBytes").asLong()))
        .map(site -> site.get("verdict").asText())
        .orElse("no site");
  }

  private static Fork demo(String name, String... options) {
    List<String> args = new ArrayList<>(List.of("demo", name, "-f", "demo.tenure"));
    args.addAll(List.of(options));
    return Tenure.start(Folders.create(name), args.toArray());
  }

  private static List<String> findings(Fork demo) {
    return Findings.of(demo.awaitExit().succeeded().report());
  }
}
