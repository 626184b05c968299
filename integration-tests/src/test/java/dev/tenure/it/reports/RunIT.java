package dev.tenure.it.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.Echo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("sturdy")
class RunIT {
  private static final Path JAVA = Jdk.current().java();
  private static final Path CLASSES = Jvm.locationOf(Echo.class);

  private final Path folder = Folders.create("run");

  @Test
  void theProgramKeepsItsStreamsWhateverTheNamesOfJarAndFile() throws IOException {
    Path jar = Files.copy(Tenure.JAR, folder.resolve("a=b c.jar"));
    Fork fork =
        Jvm.on(Jdk.current())
            .withoutGcLog()
            .in(folder)
            .launch(
                List.of("-jar", jar.toString()),
                "run",
                "-f",
                "x, y=%p.tenure",
                JAVA,
                "-cp",
                CLASSES,
                Echo.class.getName());
    fork.send("hello");
    Run run = fork.awaitExit().succeeded();

    assertThat(run.stdout()).isEqualTo("hello\n");
    assertThat(run.stderr()).contains("Samples explain", "the recording is x, y=");
    assertThat(run.recording().getFileName().toString()).matches("x, y=\\d+\\.tenure");
  }

  @Test
  void aSignalEndsTheProgramAndTheReportStillComes() {
    Fork fork =
        Tenure.start(
            folder, "run", "-f", "out.html", "--", JAVA, "-cp", CLASSES, Echo.class.getName());
    fork.send("up");
    fork.awaitLine("up");
    Run run = fork.terminate();

    assertThat(run.status()).isEqualTo(143);
    assertThat(run.stderr()).contains("Samples explain").doesNotContain("cut off");
    assertThat(folder.resolve("out.html")).content().startsWith("<!doctype html>");
  }

  @Test
  void theProgramsFailureIsPassedOn() {
    Run failed = Tenure.run(folder, "run", "--", JAVA, "NoSuchClass");
    assertThat(failed.status()).isOne();
    assertThat(failed.stderr()).endsWith("exited with status 1\n");
    // On a busy machine even this can take the second that a verdict needs.
    if (failed.report().number("recording/toMillis") < 1000) {
      assertThat(failed.stderr()).doesNotContain("Healthy");
    }

    Run refused = Tenure.run(folder, "run", "--", JAVA, "-XX:+NoSuchFlag");
    assertThat(refused.status()).isOne();
    assertThat(refused.stderr()).contains("no report").doesNotContain("\tat ");
  }

  @Test
  void aCollectionAtExitIsMadeOnRequestAndIsNotBlamedOnTheProgram() {
    Run run =
        Tenure.run(
                folder,
                "run",
                "--gc",
                "--",
                JAVA,
                "-XX:+UseG1GC",
                "-cp",
                CLASSES,
                Echo.class.getName())
            .succeeded();

    assertThat(run.report().json().at("/collections/old/count").asInt()).isOne();
    assertThat(run.recording())
        .content()
        .contains("System.gc()")
        .doesNotContain("explicitCollections");
  }

  @Test
  void theVersionIsTheBuilds() {
    assertThat(Tenure.run(folder, "--version").succeeded().stdout())
        .matches("tenure \\d+\\.\\d+\\S*\n");
  }
}
