package dev.tenure.it.harm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.RegularLoop;
import dev.tenure.it.workload.Confidant;
import dev.tenure.it.workload.Inspector;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What else is in the JVM stays out of the recording, and the recording stays out of it. */
@Tag("sturdy")
class NeighboursIT {
  @OnRecentJdks
  void theApplicationsOwnJfrRecordingGainsNothing(Jdk jdk) throws IOException {
    Run run =
        Jvm.on(jdk)
            .flags("-Xmx256m", "-Xlog:jfr+startup=off")
            .flags(
                "-XX:StartFlightRecording:filename=own.jfr,name=own,settings=none"
                    + ",+jdk.JavaExceptionThrow#enabled=true,+jdk.JavaExceptionThrow#stackTrace=true"
                    + ",+jdk.ActiveRecording#enabled=true")
            .agent("quiet")
            .run(RegularLoop.class, 5500)
            .succeeded();
    List<RecordedEvent> events = RecordingFile.readAllEvents(run.folder().resolve("own.jfr"));

    assertThat(run.stderr()).isEmpty();
    assertThat(run.recording()).content().contains("the application is recording with it");
    assertThat(events)
        .extracting(event -> event.getEventType().getName())
        .isSubsetOf("jdk.JavaExceptionThrow", "jdk.ActiveRecording");
    assertThat(events)
        .filteredOn(event -> event.hasField("name"))
        .extracting(event -> event.getString("name"))
        .containsOnly("own");
    assertThat(events)
        .filteredOn(event -> event.getStackTrace() != null)
        .flatMap(event -> event.getStackTrace().getFrames())
        .noneMatch(frame -> frame.getMethod().getType().getName().endsWith("TenureProbe"));
  }

  @Test
  void noSecretReachesTheRecording() throws IOException {
    String secret = "Hunter2Hunter2";
    Run run =
        Jvm.on(Jdk.current())
            .flags("-Ddb.password=" + secret, "-XX:ErrorFile=" + secret)
            .agent("exact")
            .run(Confidant.class, "--token", secret)
            .succeeded();

    assertThat(run.stdout()).contains(secret);
    assertThat(Files.readString(run.recording())).contains("Confidant").doesNotContain(secret);
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "ar-EG"})
  void numbersAreTheSameInEveryLocale(String locale) throws IOException {
    Run run =
        Jvm.on(Jdk.current())
            .flags(
                "-Duser.language=" + locale.substring(0, 2),
                "-Duser.country=" + locale.substring(3))
            .agent("file=%p-%t.tenure", "maxsize=1.5M")
            .run(Inspector.class)
            .succeeded();

    assertThat(run.recording().getFileName().toString()).matches("[0-9-]+\\.tenure");
    assertThat(Files.readString(run.recording())).matches("\\p{ASCII}*");
    assertThat(run.report().json().get("complete").asBoolean()).isTrue();
  }

  /** The JDK's list of classes earns one, and the loading of JNA's library two. */
  @Test
  void checkedJniGivesNoFloodOfWarnings() {
    Run run = Jvm.on(Jdk.current()).flags("-Xcheck:jni").agent().run(Inspector.class).succeeded();

    // Two as JNA loads, and one for each of the two lists of loaded classes that the JDK makes.
    assertThat(run.stdout().lines().filter(line -> line.startsWith("WARNING")))
        .hasSizeLessThanOrEqualTo(4);
  }
}
