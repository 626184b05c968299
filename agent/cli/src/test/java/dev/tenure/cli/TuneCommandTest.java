package dev.tenure.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a real recording: Serial with 24 MB young in 200 MB, and objects that die in old. */
class TuneCommandTest {
  private static final Path RECORDING = Path.of("../format/src/test/resources/format-1.tenure");

  @TempDir Path folder;

  @Test
  void endsWithTheFlagsAlone() {
    assertThat(Cli.output("tune", RECORDING).lines().reduce((above, below) -> below).orElseThrow())
        .matches("-Xmn\\d+m( -XX:\\w+=\\d+)+");
  }

  @Test
  void staysWithinTheHeapAllowed() {
    assertThat(Cli.output("tune", RECORDING, "--heap", "96 MB", "--goal", "Throughput"))
        .contains("Fix in code", "in a heap of 96 MB", "too little of the heap");
    Cli.run("tune", RECORDING, "--heap=10m").isRefused("has no room");
  }

  @Test
  void twiceTheEdenHalvesTheCollections() {
    assertThat(Cli.output("tune", RECORDING, "--young=48M"))
        .containsPattern("recorded +24 MB +8 +15 +7.1 ")
        .containsPattern("48 MB +8 +15 +3.6 .* longer .*\\+24 MB");
  }

  @Test
  void predictsNothingThatTheRecordingCannotSupport() {
    assertThat(Cli.output("tune", RECORDING, "--young", "1g", "--heap", "4g"))
        .containsPattern("1 GB +8 +15 +\\? +\\? +\\?")
        .contains("too long to fill");
    assertThat(Cli.output("tune", RECORDING, "--to", "1.2s", "--young", "64m"))
        .contains("No prediction", "cannot tell whether flags could")
        .doesNotContain("Fix in code");
  }

  @Test
  void refusesACollectorThatItHasNoModelOf() throws IOException {
    Path other = folder.resolve("other.tenure");
    Files.writeString(other, Files.readString(RECORDING).replaceFirst("\"Serial\"", "\"ZGC\""));
    Cli.run("tune", other).isRefused("this recording is of ZGC");
    assertThat(Cli.output("report", other, "-o", "html"))
        .contains("No prediction: the model is of");
  }

  @Test
  void refusesOptionsThatMakeNoSense() {
    Cli.run("tune", RECORDING, "--young", "64").isRefused("not a size with its unit");
    Cli.run("tune", RECORDING, "--threshold", "16").isRefused("from 0 to 15");
    Cli.run("tune", RECORDING, "--survivor-ratio", "0").isRefused("from 1");
    Cli.run("tune", RECORDING, "--goal", "speed").isRefused("throughput, pause, footprint");
  }
}
