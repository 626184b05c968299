package dev.tenure.it.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Pause;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.Echo;
import dev.tenure.it.workload.OwnLogging;
import dev.tenure.it.workload.Sessions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The agent's options {@code metrics} and {@code report}. */
@Tag("sleepy")
class OutletsIT {
  @Test
  void metricsAgreeWithTheGcLog() throws IOException {
    Endpoint endpoint = Endpoint.free();
    try (Fork fork =
        Jvm.on(Jdk.current())
            .collector(Collector.SERIAL)
            .flags("-Xms512m", "-Xmn16m")
            .agent("metrics=" + endpoint.port())
            .start(Sessions.class, 60, 10)) {
      fork.awaitLine("started");
      String scrape =
          await()
              .atMost(Duration.ofSeconds(30))
              .until(
                  () -> endpoint.get("/metrics"),
                  text ->
                      text.contains("tenure_promoted")
                          && Endpoint.value(text, "tenure_promoted") > 20e6);
      Run run = fork.terminate();
      long collections =
          Math.round(Endpoint.value(scrape, "tenure_pause_seconds_count{kind=\"young"));
      double logged =
          run.gcLog().pauses().stream()
              .skip(collectionsBefore(run))
              .limit(collections)
              .mapToLong(Pause::oldGrowthBytes)
              .sum();
      String site =
          "tenure_site_promoted_bytes_total{frame=\"" + Sessions.class.getName() + ".open";

      // One collection may be on either side of the scrape.
      assertThat(Endpoint.value(scrape, "tenure_promoted")).isCloseTo(logged, within(3e6));
      assertThat(Endpoint.value(scrape, site) / logged).isBetween(0.7, 1.15);
      assertThat(scrape.lines().filter(line -> !line.startsWith("#")))
          .allMatch(line -> line.startsWith("tenure_"));
      assertThat(scrape.lines().filter(line -> line.startsWith("tenure_site_allocated")))
          .hasSizeLessThanOrEqualTo(30);
      assertThat(run.stderr()).contains("metrics at http://" + endpoint + "/metrics");
    }
  }

  @OnRecentJdks
  void neitherStartsLoggingNorHoldsUpTheExit(Jdk jdk) throws IOException {
    Endpoint endpoint = Endpoint.free();
    Fork fork =
        Jvm.on(jdk).agent("quiet", "metrics=" + endpoint, "report=at-exit").start(OwnLogging.class);
    fork.awaitLine("started");
    assertThat(endpoint.get("/metrics")).contains("tenure_allocated_bytes_total");
    Run run = fork.awaitExit().succeeded();

    assertThat(run.stdout()).isEqualTo("started\nManager\n");
    assertThat(run.stderr()).startsWith("tenure: wrote").hasLineCount(1);
    assertThat(run.folder().resolve("at-exit")).content().startsWith("<!doctype html>");
  }

  @Test
  void aPortThatIsTakenCostsOnlyTheMetrics() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Run run =
          Jvm.on(Jdk.current())
              .agent("metrics=" + taken.getLocalPort())
              .run(Echo.class)
              .succeeded();

      assertThat(run.stderr()).contains("no metrics on 127.0.0.1:" + taken.getLocalPort());
      assertThat(run.recording()).content().endsWith("{\"record\":\"end\"}\n");
    }
  }

  @Test
  void aBadValueGetsOneLineAndTheProgramRuns() throws IOException {
    Path folder = Folders.create("bad");
    Files.writeString(folder.resolve("old.html"), "mine");
    for (String option : new String[] {"metrics=99999", "report=old.html", "report=no/x.html"}) {
      Run run = Jvm.on(Jdk.current()).in(folder).agent(option).run(Echo.class).succeeded();

      assertThat(run.stderr()).contains(option.substring(option.indexOf('=') + 1)).hasLineCount(1);
    }
    assertThat(folder.toFile().list()).containsExactly("old.html");
    assertThat(folder.resolve("old.html")).hasContent("mine");
  }

  /** Those of the JVM's start-up, which are in the log but came before the recording began. */
  private static long collectionsBefore(Run run) {
    String csv = Tenure.run(run.folder(), "report", run.recording(), "-o", "gc-csv").stdout();
    return Long.parseLong(csv.lines().toList().get(1).split(",", -1)[1]) - 1;
  }
}
