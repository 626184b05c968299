package dev.tenure.it.harm;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.workload.Sprawl;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LimitsIT {
  private static final int STACKS = 100_000;
  private static final int HEAP_BYTES = 48 << 20;
  private static final int MAX_FILE_BYTES = 20 << 20;

  /** Past the limits on sites, stacks, depth, followed samples and size, all in one small heap. */
  @Tag("tools")
  @Test
  void pastEveryLimitTheTotalsStillHold() throws IOException {
    Run run =
        Jvm.on(Jdk.current())
            .flags("-Xmx" + HEAP_BYTES)
            .agent("exact", "quiet", "maxsize=" + (MAX_FILE_BYTES >> 20) + "m")
            .run(Sprawl.class, STACKS)
            .succeeded();
    List<JsonNode> records =
        new ObjectMapper()
            .readerFor(JsonNode.class)
            .<JsonNode>readValues(run.recording().toFile())
            .readAll();
    Report report = run.report();

    assertThat(run.stderr()).isEmpty();
    assertThat(run.recording().toFile().length()).isLessThanOrEqualTo(MAX_FILE_BYTES);
    assertThat(records)
        .filteredOn(record -> record.has("frames"))
        .hasSizeBetween(16_000, 32_001)
        .allMatch(stack -> stack.get("frames").size() <= 64);
    assertThat(records).allMatch(each -> each.path("followedSamples").asInt() <= HEAP_BYTES / 800);
    assertThat(report.number("totals/sitesProbed")).isGreaterThan(32_768);
    assertThat(report.sum("allocatedObjects", "Sprawl.route"))
        .isBetween(STACKS - report.number("totals/lostSamples"), (double) STACKS);
    assertThat(report.sum("liveObjects", "Sprawl.route")).isBetween(0.9 * STACKS, 1.1 * STACKS);
    assertThat(report.json().get("caveats").toString()).contains("stacks after the first 16000");
  }
}
