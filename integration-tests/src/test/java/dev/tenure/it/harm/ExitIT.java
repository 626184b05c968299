package dev.tenure.it.harm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tenure.it.harness.Eventually;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.Endings;
import dev.tenure.it.workload.Service;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However the JVM ends, it does so as it would without the agent, and the recording opens. */
@Tag("sleepy")
class ExitIT {
  private static final String END = "{\"record\":\"end\"}\n";

  /** The oldest JDK does not wait for hooks on an interrupted thread. */
  private static Jvm jvm() {
    return Jvm.on(Jdk.all().get(0)).agent("quiet", "file=x.tenure");
  }

  @ParameterizedTest
  @ValueSource(strings = {"return", "interrupted", "sweep"})
  void besideAHookThatAllocates(String ending) {
    Run run = jvm().run(Endings.class, ending).succeeded();

    assertThat(run.stdout() + run.stderr()).isEmpty();
    assertThat(run.recording()).content().endsWith(END);
  }

  @Test
  void onSigterm() {
    try (Fork fork = jvm().start(Endings.class, "wait")) {
      fork.awaitLine("ready");
      Run run = fork.terminate();

      assertThat(run.status()).isEqualTo(128 + 15);
      assertThat(run.stderr()).isEmpty();
      assertThat(run.recording()).content().endsWith(END);
    }
  }

  @Test
  void onHalt() {
    Run run = jvm().run(Endings.class, "halt");

    assertThat(run.status()).isEqualTo(Endings.HALT_STATUS);
    assertThat(run.stderr()).isEmpty();
    assertThat(run.recording()).content().startsWith("{\"record\":\"tenure\"").doesNotContain(END);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Dno.main.class", "NoSuchClass"})
  void withNothingToRun(String word) {
    Run plain = Jvm.on(Jdk.all().get(0)).launch(List.of(word)).awaitExit();
    Run run = jvm().launch(List.of(word)).awaitExit();

    assertThat(run.status()).isEqualTo(plain.status()).isOne();
    assertThat(run.stderr()).isEqualTo(plain.stderr());
  }

  /** With no collection to bring a write forward, and killed just before the next is due. */
  @Test
  void aKillLosesLessThanTwoSeconds() {
    try (Fork fork =
        Jvm.on(Jdk.current()).flags("-Xmn512m").agent("file=x.tenure").start(Service.class)) {
      Path file = fork.folder().resolve("x.tenure");
      Eventually.holds(() -> Files.readString(file).contains("\"interval\""));
      Instant kill = Instant.now().plusSeconds(1);
      await().until(() -> Instant.now().isAfter(kill));
      Instant killed = Instant.now();
      Report report = fork.kill().report();

      Instant last =
          Instant.ofEpochMilli((long) report.number("recording/startEpochMillis"))
              .plusMillis((long) report.number("recording/toMillis"));
      assertThat(Duration.between(last, killed)).isLessThan(Duration.ofSeconds(2));
    }
  }
}
