package dev.tenure.it.attach;

import static dev.tenure.it.workload.Service.ENTRIES_PER_MILLI;
import static dev.tenure.it.workload.Service.ENTRY_BYTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.awaitility.Awaitility.await;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Eventually;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.MainLoop;
import dev.tenure.it.workload.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("sleepy")
class AttachIT {
  private static final String SITE = "Service$Store.put";

  private final Path here = Folders.create("caller");

  static Fork service(Jvm jvm) {
    Fork fork = jvm.collector(Collector.G1).flags("-Xmx256m", "-Xmn16m").start(Service.class);
    fork.awaitLine("ready");
    return fork;
  }

  private static void assertTrueRate(Report report) {
    double truth = report.number("recording/toMillis") * ENTRIES_PER_MILLI * ENTRY_BYTES;
    assertThat(report.sum("allocatedBytes", SITE))
        .as("%s", report)
        .isCloseTo(truth, withinPercentage(10));
  }

  private String listed(Fork jvm) {
    return Tenure.run(here, "list")
        .succeeded()
        .stdout()
        .lines()
        .filter(line -> line.strip().startsWith(jvm.pid() + " "))
        .findFirst()
        .orElseThrow();
  }

  @OnRecentJdks
  void attachRecordsReportsAndLeaves(Jdk jdk) {
    try (Fork jvm = service(Jvm.on(jdk))) {
      Run attach =
          Tenure.run(here, "attach", jvm.pid(), "-d", "4s", "--gc", "-f", "here.tenure")
              .succeeded();
      Report report = Report.of(here.resolve("here.tenure"));

      assertThat(attach.stderr())
          .startsWith("tenure: attaching to " + jvm.pid())
          .contains("JDK " + jdk.feature());
      assertThat(attach.stdout()).contains(SITE);
      assertTrueRate(report);
      assertThat(report.sum("liveBytes", SITE))
          .isCloseTo(40_000.0 * ENTRY_BYTES, withinPercentage(20));
      assertThat(report.json().get("complete").asBoolean()).isTrue();
      assertThat(listed(jvm)).contains("G1", Service.class.getName()).doesNotContain("recording");
      jvm.send("");
      assertThat(jvm.awaitLine("parameter")).isEqualTo("parameter length");
      Run target = jvm.awaitExit().succeeded();
      assertThat(target.stdout()).isEqualTo("ready\nparameter length\n");
      assertThat(target.stderr().lines())
          .allMatch(line -> line.matches("WARNING: .*(agent|serviceability).*"));
      assertThat(target.gcLog().fullCount()).isOne();
    }
  }

  @Test
  void aSecondAttachJoinsTheFirst() {
    try (Fork jvm = service(Jvm.on(Jdk.current()))) {
      Tenure.run(here, "attach", jvm.pid(), "--background", "-f", "first.tenure").succeeded();
      Run second = Tenure.run(here, "attach", jvm.pid(), "-d", "2s").succeeded();
      String whileRecording = listed(jvm);
      Run stop = Tenure.run(here, "stop", jvm.pid()).succeeded();

      assertThat(second.stderr()).contains("joined");
      assertThat(whileRecording).contains("recording");
      assertThat(stop.stdout()).contains(SITE);
      assertTrueRate(stop.report());
      assertThat(Tenure.run(here, "stop", jvm.pid()).stderr()).contains("not recording");
      assertThat(jvm.awaitExit().succeeded().gcLog().fullCount())
          .as("collections that nobody asked for")
          .isZero();
    }
  }

  @OnRecentJdks
  void attachJoinsAnAgentGivenAtStartUp(Jdk jdk) {
    try (Fork jvm = service(Jvm.on(jdk).agent())) {
      Run attach = Tenure.run(here, "attach", jvm.pid(), "-d", "3s").succeeded();

      assertThat(attach.stderr()).contains("joined");
      assertThat(attach.stdout()).contains(SITE);
      assertThat(here).isEmptyDirectory();
      assertThat(listed(jvm)).contains("recording");
      assertTrueRate(jvm.awaitExit().succeeded().report());
    }
  }

  @Test
  void theRecordingEndsIfTheCommandIsKilled() {
    try (Fork jvm = service(Jvm.on(Jdk.current()));
        Fork attach = Tenure.start(here, "attach", jvm.pid(), "-d", "1h", "-f", "x.tenure")) {
      Path file = here.resolve("x.tenure");
      Eventually.holds(() -> Files.readString(file).contains("\"interval\""));
      attach.kill();

      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> Files.readString(file).endsWith("{\"record\":\"end\"}\n"));
    }
  }

  @OnRecentJdks
  void aRunningLoopIsLeftAloneAndReportedFromJfr(Jdk jdk) throws IOException {
    try (Fork jvm =
        Jvm.on(jdk)
            .flags("-Xmx256m", "-Xlog:redefine+class+load:file=redefined.log")
            .start(MainLoop.class)) {
      jvm.awaitLine("ready");
      Report report = Tenure.run(here, "attach", jvm.pid(), "-d", "4s").succeeded().report();

      assertThat(Files.readString(jvm.folder().resolve("redefined.log")))
          .contains("name=" + MainLoop.class.getName() + "$Book,")
          .doesNotContain("name=" + MainLoop.class.getName() + ",");
      assertThat(report.sum("inferredBytes", "MainLoop.main", "long[]"))
          .isGreaterThan(0.2 * report.number("totals/allocatedBytes"));
      assertThat(report.site("MainLoop.main", "long[]").get("survivedBytes").isNull()).isTrue();
    }
  }

  @OnRecentJdks
  void roundsOfAttachAndStopLeaveNothingBehind(Jdk jdk) {
    try (Fork jvm = service(Jvm.on(jdk))) {
      List<Vitals> vitals = new ArrayList<>();
      for (int round = 0; round < 3; round++) {
        Tenure.run(here, "attach", jvm.pid(), "-b").succeeded();
        assertThat(Tenure.run(here, "stop", jvm.pid()).stderr()).doesNotContain("JVM " + jvm.pid());
        vitals.add(Vitals.of(jdk, jvm));
      }

      assertThat(vitals.get(2))
          .usingRecursiveComparison()
          .ignoringFields("metaspaceKilobytes")
          .isEqualTo(vitals.get(0));
      assertThat(vitals.get(2).threads()).noneMatch(name -> name.contains("tenure"));
    }
  }
}
