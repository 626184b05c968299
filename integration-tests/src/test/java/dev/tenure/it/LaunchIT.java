package dev.tenure.it;

import static org.assertj.core.api.Assertions.assertThat;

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
import dev.tenure.it.workload.EveryKind;
import dev.tenure.it.workload.FullPool;
import dev.tenure.it.workload.Inspector;
import dev.tenure.it.workload.Overflow;
import dev.tenure.it.workload.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the agent starts, fails and ends, as the application sees it. */
@Tag("sturdy")
class LaunchIT {
  private static Jvm jvm() {
    return Jvm.on(Jdk.current());
  }

  @OnRecentJdks
  void withNoOptionsItSaysOneLineAndShowsNothingOfItself(Jdk jdk) {
    Run run = Jvm.on(jdk).agent().run(Inspector.class).succeeded();
    String name = run.recording().getFileName().toString();

    assertThat(name).matches("tenure-\\d+\\.tenure");
    assertThat(run.stdout()).isEqualTo("ran\n");
    assertThat(run.stderr().lines())
        .singleElement()
        .asString()
        .startsWith("tenure: ")
        .endsWith("tenure report " + name);
    assertThat(run.report().json().get("complete").asBoolean()).isTrue();
  }

  @Test
  void theJarShowsOnlyItsLauncher() throws IOException {
    try (JarFile jar = new JarFile(Tenure.JAR.toFile())) {
      assertThat(
              jar.stream()
                  .filter(entry -> !entry.isDirectory())
                  .map(ZipEntry::getName)
                  .filter(name -> !name.startsWith("tenure-private/")))
          .containsExactlyInAnyOrder(
              "META-INF/MANIFEST.MF",
              "META-INF/LICENSE",
              "dev/tenure/launcher/Launcher.class",
              "dev/tenure/launcher/PrivateLoader.class",
              "dev/tenure/launcher/package-info.class");
    }
  }

  @OnRecentJdks
  void theJarWorksRenamedInAnOddFolderAndLocale(Jdk jdk) throws IOException {
    Path jar = Files.copy(Tenure.JAR, Folders.create("a b+c%20d!").resolve("other.jar"));

    Run run =
        Jvm.on(jdk)
            .flags("-Duser.language=tr", "-Duser.country=TR")
            .flags("-javaagent:" + jar + "= FILE = \"x,y=z.tenure\" , QUIET")
            .run(Overflow.class)
            .succeeded();

    assertThat(run.stderr()).isEmpty();
    assertThat(run.stdout()).isEmpty();
    assertThat(run.recording()).hasFileName("x,y=z.tenure");
    assertThat(run.report().sum("survivedBytes", "Overflow.keep")).isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "fiel=x | unknown option 'fiel'",
        "retire=maybe | retire must be on or off",
        "file=no/such/x.tenure | does not exist",
        "file=command.log | is not a recording"
      })
  void aBadOptionGetsOneLineAndTheProgramRuns(String option, String cause) {
    Run run = jvm().agent(option).run(Inspector.class).succeeded();

    assertThat(run.stdout()).isEqualTo("ran\n");
    assertThat(run.stderr().lines())
        .singleElement()
        .asString()
        .startsWith("tenure: not recording: ")
        .contains(cause);
  }

  @Test
  void aFailingProgramKeepsItsStatusAndItsRecording() {
    Run run = jvm().agent().run(Inspector.class, "broken");

    assertThat(run.status()).isOne();
    assertThat(run.report().json().get("complete").asBoolean()).isTrue();
  }

  @Test
  void aSecondAgentDoublesNothing() {
    Run run =
        jvm().agent("exact").agent("exact", "file=second.tenure").run(EveryKind.class).succeeded();

    assertThat(run.stderr()).contains("already recording");
    assertThat(run.report().sum("allocatedObjects", "EveryKind.array"))
        .isEqualTo(EveryKind.THREADS * EveryKind.ROUNDS);
  }

  @Test
  void aClassThatCannotBeRewrittenRunsAndIsCounted() {
    Run run = jvm().agent().run(FullPool.class).succeeded();
    Report report = run.report();

    assertThat(run.stdout()).isEqualTo("made int[]\n");
    assertThat(report.number("totals/classesSkipped")).isOne();
    assertThat(report.json().get("caveats").toString()).contains("Crowded");
  }

  @Test
  void aKilledJvmLeavesARecordingThatSaysSo() {
    try (Fork fork = jvm().flags("-Xmn16m").agent("file=x.tenure").start(Service.class)) {
      Path file = fork.folder().resolve("x.tenure");
      // By the report, since the file may hold only the first part of an interval.
      Eventually.holds(() -> Report.of(file).sum("survivedBytes", "Service$Store.put") > 0);
      Report report = fork.kill().report();

      assertThat(report.json().get("complete").asBoolean()).isFalse();
      assertThat(report.sum("allocatedBytes", "Service$Store.put")).isPositive();
    }
  }

  @Test
  void noRecordingIsLostToAnotherOfTheSameName() {
    Path folder = Folders.create("shared");
    jvm().in(folder).agent("file=app.tenure").run(Inspector.class).succeeded();
    try (Fork running = jvm().in(folder).agent("file=app.tenure").start(Service.class)) {
      running.awaitLine("ready");
      jvm().in(folder).agent("file=app.tenure").run(FullPool.class).succeeded();
      running.awaitExit().succeeded();
    }

    assertThat(List.of("app.1.tenure", "app.tenure", "app.2.tenure"))
        .map(name -> Report.of(folder.resolve(name)).json().at("/recording/program").asText())
        .containsExactly(
            Inspector.class.getName(), Service.class.getName(), FullPool.class.getName());
  }

  @Test
  void withoutNativeCodeItRecordsAllButAges() {
    Run run =
        jvm()
            .collector(Collector.SERIAL)
            .flags("-Djna.nounpack=true", "-XX:-UsePerfData")
            .agent()
            .run(Overflow.class)
            .succeeded();
    Report report = run.report();

    assertThat(report.sum("allocatedBytes", "Overflow.keep")).isPositive();
    assertThat(report.site("Overflow.keep", "byte[]").get("promotedBytes").isNull()).isTrue();
    assertThat(report.number("collections/young/count")).isEqualTo(run.gcLog().youngCount());
    assertThat(report.json().get("caveats").toString()).contains("No ages");
  }
}
