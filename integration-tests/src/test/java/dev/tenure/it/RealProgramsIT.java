package dev.tenure.it;

import static dev.tenure.it.rewriting.RealPrograms.assertSameClasses;
import static dev.tenure.it.rewriting.RealPrograms.assertSameOutput;
import static dev.tenure.it.rewriting.RealPrograms.filesIn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.workload.Builds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.h2.tools.RunScript;

/** Programs that we did not write behave as they do with no agent, and their reports add up. */
class RealProgramsIT {

  /** In one short compilation, what Tenure itself keeps is nearly a tenth of the promotion. */
  @OnRecentJdks
  void javacCompilesCommonsMath(Jdk jdk) throws IOException {
    Path root = Folders.TARGET.resolve("real-sources");
    Object[] sources = filesIn(root, ".java").stream().map(root::resolve).toArray();
    List<String> command =
        List.of(
            "-cp",
            Jvm.locationOf(Builds.class).toString(),
            Builds.class.getName(),
            "-encoding",
            "UTF-8",
            "-d",
            "classes");
    Function<Jvm, Run> javac = jvm -> jvm.launch(command, sources).awaitExit().succeeded();

    Run plain = javac.apply(Jvm.on(jdk).flags("-XX:TieredStopAtLevel=1"));
    Run profiled = javac.apply(withAgent(jdk));

    assertThat(plain.stdout()).isEqualTo("status 0\n".repeat(Builds.COUNT));
    assertSameOutput(plain, profiled);
    assertThat(assertSameClasses(plain, profiled)).isGreaterThan(1000);
    assertExplained(profiled);
  }

  @OnRecentJdks
  void h2AnswersQueries(Jdk jdk) {
    Path script = Folders.TARGET.resolve("test-classes/shop.sql");
    Function<Jvm, Run> h2 =
        jvm ->
            jvm.run(RunScript.class, "-url", "jdbc:h2:mem:", "-script", script, "-showResults")
                .succeeded();

    Run plain = h2.apply(Jvm.on(jdk));
    Run profiled = h2.apply(withAgent(jdk));

    assertThat(plain.stdout().lines().filter(line -> line.startsWith("-->")))
        .hasSizeGreaterThan(100);
    assertSameOutput(plain, profiled);
    assertExplained(profiled);
  }

  /** The old generation is roomy, since the log of a mixed collection does not give promotion. */
  private static Jvm withAgent(Jdk jdk) {
    return Jvm.on(jdk)
        .collector(Collector.G1)
        .flags("-Xms2g", "-Xmx2g", "-Xmn48m", "-XX:MetaspaceSize=256m")
        .flags("-Xverify:all")
        .agent();
  }

  private static void assertExplained(Run run) {
    Report report = run.report();
    double allocation = report.number("coverage/allocation");
    // The report's total includes G1's waste, which only the log can take out.
    double promotion =
        report.number("coverage/promotion")
            * report.number("totals/promotedBytes")
            / run.gcLog().promotedBytes();
    System.out.printf(
        "%s explains %.3f of allocation, %.3f of promotion%n", report, allocation, promotion);

    assertSoftly(
        softly -> {
          softly
              .assertThat(allocation)
              .as("allocation explained by %s", report)
              .isBetween(0.9, 1.15);
          softly.assertThat(promotion).as("promotion explained by %s", report).isBetween(0.9, 1.15);
        });
  }
}
