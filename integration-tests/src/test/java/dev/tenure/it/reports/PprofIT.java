package dev.tenure.it.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.Sessions;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("tools")
@Tag("sturdy")
class PprofIT {
  private static final Pattern FLAT = Pattern.compile("(?m)^ *(\\d+)B? .*Sessions.open$");

  @Test
  void goReadsEverySampleTypeAsTheJsonHasIt() {
    Run run =
        Jvm.on(Jdk.current())
            .flags(
                "-XX:+UseSerialGC",
                "-Xms256m",
                "-Xmn64m",
                "-XX:SurvivorRatio=2",
                "-XX:MaxTenuringThreshold=1")
            .agent()
            .run(Sessions.class, 3, 20)
            .succeeded();
    Report report = run.report();
    Tenure.run(run.folder(), "report", run.recording(), "-f", "out.pprof").succeeded();
    Tool go = Tool.named("go");

    for (Map.Entry<String, String> type :
        Map.of(
                "alloc_objects", "allocatedObjects",
                "alloc_space", "allocatedBytes",
                "survived_space", "survivedBytes",
                "promoted_space", "enteredOldBytes")
            .entrySet()) {
      String top =
          go.output(
              run.folder(),
              "tool",
              "pprof",
              "-top",
              "-unit=B",
              "-sample_index=" + type.getKey(),
              "out.pprof");
      Matcher flat = FLAT.matcher(top);

      assertThat(flat.find()).as(top).isTrue();
      assertThat(Double.parseDouble(flat.group(1)))
          .isEqualTo(report.sum(type.getValue(), "Sessions.open"));
    }
    assertThat(go.output(run.folder(), "tool", "pprof", "-raw", "out.pprof"))
        .contains("alloc_objects/count alloc_space/bytes inuse_objects/count inuse_space/bytes")
        .contains("type:[byte[]]");
  }
}
