package dev.tenure.it.rewriting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.loading.LinkAll;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whole JDKs and the work of four other compilers, loaded under the agent and the verifier. */
@Tag("tools")
@Tag("sturdy")
class VerifierIT {
  private static Jvm jvm(Jdk jdk) {
    return Jvm.on(jdk)
        .collector(Collector.SERIAL)
        .flags("-Xverify:all", "-XX:TieredStopAtLevel=1", "-XX:MetaspaceSize=512m", "-Xms512m")
        .timeout(Duration.ofMinutes(5))
        .agent("quiet", "retire=off");
  }

  @OnEveryJdk
  void everyClassOfTheJdk(Jdk jdk) {
    Jvm jvm = jdk.feature() == 8 ? jvm(jdk) : jvm(jdk).flags("--add-modules=ALL-SYSTEM");

    assertVerified(jdk, jvm.run(LinkAll.class), 20_000);
  }

  @Test
  void everyClassOfKotlinScalaGroovyAndClojure() throws IOException {
    Object[] jars = RealPrograms.jars("kotlin.*|scala.*|jline|java-diff.*|groovy|clojure|.*alpha");

    assertVerified("four languages", jvm(Jdk.current()).run(LinkAll.class, jars), 45_000);
  }

  @Test
  void aClassThatDoesNotVerifyIsFound() throws IOException {
    Path jar = Fixtures.jarOf(Fixtures.unverifiable());

    assertThat(jvm(Jdk.current()).run(LinkAll.class, jar).stdout())
        .startsWith("Unverifiable: java.lang.VerifyError");
  }

  private static void assertVerified(Object what, Run run, int leastClasses) {
    Report report = run.succeeded().report();
    double skipped = report.number("totals/sitesSkipped");
    double sites = skipped + report.number("totals/sitesProbed");
    System.out.printf(
        "%s: %s; %.0f of %.0f sites skipped%n", what, run.stdout().strip(), skipped, sites);

    assertThat(run.stdout()).matches("\\d+ linked, \\d+ incomplete\n");
    String[] words = run.stdout().split(" ", -1);
    assertThat(Integer.parseInt(words[0])).isGreaterThan(leastClasses);
    assertThat(Integer.parseInt(words[2])).isLessThan(Integer.parseInt(words[0]) / 50);
    assertThat(report.number("totals/classesRewritten")).isGreaterThan(leastClasses / 3.0);
    assertThat(report.number("totals/classesSkipped")).isZero();
    assertThat(skipped / sites).isLessThan(0.001);
  }
}
