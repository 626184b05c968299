package dev.tenure.it.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.workload.Sessions;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("tools")
@Tag("sleepy")
class PrometheusIT {
  private static final Path DOCS = Folders.TARGET.resolve("../../docs").normalize();
  private static final String SETTINGS =
      """
      global: {scrape_interval: 1s}
      rule_files: ['%s']
      scrape_configs:
        - job_name: tenure
          static_configs: [{targets: ['%s', '%s']}]
      """;

  private final Path folder = Folders.create("prometheus");
  private final Tool promtool = Tool.named("promtool");

  @Test
  void twoJvmsAreScrapedAndSummed() throws IOException {
    Endpoint first = Endpoint.free();
    Endpoint second = Endpoint.free();
    Endpoint server = Endpoint.free();
    Files.writeString(
        folder.resolve("prometheus.yml"),
        SETTINGS.formatted(DOCS.resolve("alerts.yml"), first, second));
    try (Fork prometheus =
            Tool.named("prometheus")
                .start(
                    folder,
                    "--config.file=prometheus.yml",
                    "--storage.tsdb.path=data",
                    "--web.listen-address=" + server);
        Fork g1 = sessions(Collector.G1, first, 4);
        Fork parallel = sessions(Collector.PARALLEL, second, 8)) {
      g1.awaitLine("started");
      parallel.awaitLine("started");
      await()
          .ignoreExceptionsInstanceOf(IOException.class)
          .atMost(Duration.ofMinutes(1))
          .until(
              () -> query(server, "sum(count_over_time(tenure_promoted_bytes_total[15s]))") >= 30);

      // The two keep 12,000 arrays of 1,040 bytes a second, and every one is promoted.
      double truth = 12_000 * 1040;
      String bySite = "sum(rate(tenure_site_promoted_bytes_total{frame=~'.*Sessions.open'}[12s]))";
      assertThat(query(server, "sum(rate(tenure_promoted_bytes_total[12s]))") / truth)
          .isBetween(0.8, 1.3);
      assertThat(query(server, bySite) / truth).isBetween(0.8, 1.2);
      for (Endpoint endpoint : new Endpoint[] {first, second}) {
        Fork check = promtool.start(folder, "check", "metrics");
        check.send(endpoint.get("/metrics").strip());
        check.awaitExit().succeeded();
      }
      prometheus.terminate();
    }
  }

  @Test
  void theDocumentedAlertsFireWhenTheyShould() throws IOException {
    Files.copy(DOCS.resolve("alerts.yml"), folder.resolve("alerts.yml"));
    Files.copy(Folders.TARGET.resolve("test-classes/alerts-test.yml"), folder.resolve("test.yml"));

    assertThat(promtool.output(folder, "test", "rules", "test.yml")).contains("SUCCESS");
  }

  private static Fork sessions(Collector collector, Endpoint endpoint, int megabytesPerSecond) {
    return Jvm.on(Jdk.current())
        .collector(collector)
        .flags("-Xms1g", "-Xmx1g", "-Xmn16m", "-XX:+AlwaysTenure")
        .agent("metrics=" + endpoint.port())
        .start(Sessions.class, 120, megabytesPerSecond);
  }

  private static double query(Endpoint server, String expression) throws IOException {
    String answer = server.get("/api/v1/query?query=" + URLEncoder.encode(expression, UTF_8));
    return new ObjectMapper().readTree(answer).at("/data/result/0/value/1").asDouble();
  }
}
