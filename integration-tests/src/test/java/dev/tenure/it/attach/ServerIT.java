package dev.tenure.it.attach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.DatabaseServer;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.h2.tools.Server;
import org.junit.jupiter.api.Tag;

/**
 * H2's server under load: attaching fails no request, and finds what starting with the agent does.
 */
@Tag("tools")
class ServerIT {
  private static final int TOP = 3;

  /** A site's share of all promotion. Rates would differ with the speed of the run. */
  private record Share(double value, double margin) {
    static Share of(Report report, JsonNode site) {
      JsonNode same =
          report.sites(site.get("frame").asText(), site.get("type").asText()).stream()
              .filter(each -> each.get("line").equals(site.get("line")))
              .findFirst()
              .orElseThrow();
      double total =
          report.sites().stream().mapToDouble(each -> each.get("promotedBytes").asDouble()).sum();
      return new Share(
          same.get("promotedBytes").asDouble() / total,
          same.at("/margin/promotedBytes").asDouble() / total);
    }
  }

  private static Report underLoad(Jvm jvm, Function<Fork, Report> record) {
    try (Fork server =
            jvm.collector(Collector.G1)
                .flags("-Xmx512m", "-Xmn32m")
                .classPath(Jvm.locationOf(Server.class))
                .start(DatabaseServer.class);
        DatabaseLoad load = new DatabaseLoad(server)) {
      await().atMost(Duration.ofMinutes(2)).until(load::isInSteadyState);
      return record.apply(server);
    }
  }

  private static Report attach(Fork server) {
    return Tenure.run(
            Folders.create("caller"), "attach", server.pid(), "-d", "15s", "-f", "x.tenure")
        .succeeded()
        .report();
  }

  @OnRecentJdks
  void attachAgreesWithStartingUnderTheAgent(Jdk jdk) {
    Report attached = underLoad(Jvm.on(jdk), ServerIT::attach);
    Report started = underLoad(Jvm.on(jdk).agent(), ServerIT::attach);
    List<JsonNode> top =
        started.sites().stream()
            .sorted(Comparator.comparingDouble(site -> -site.get("promotedBytes").asDouble()))
            .limit(TOP)
            .toList();

    assertThat(top)
        .hasSize(TOP)
        .allSatisfy(
            site -> {
              Share expected = Share.of(started, site);
              Share found = Share.of(attached, site);
              System.out.printf(
                  "%s %s: %s started, %s attached%n",
                  site.get("frame"), site.get("type"), expected, found);
              assertThat(found.value)
                  .isCloseTo(expected.value, within(expected.margin + found.margin));
            });
  }
}
