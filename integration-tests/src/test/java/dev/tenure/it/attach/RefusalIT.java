package dev.tenure.it.attach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.Echo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each of these processes must get its own message, and come to no harm. */
@Tag("sleepy")
class RefusalIT {
  private final Path here = Folders.create("caller");

  private void assertRefused(long pid, String cause, String... more) {
    Run attach =
        Tenure.run(here, Stream.concat(Stream.of("attach", pid), Stream.of(more)).toArray());

    assertThat(attach.status()).isEqualTo(2);
    assertThat(attach.stderr().lines()).last().asString().startsWith("tenure: ").contains(cause);
    assertThat(attach.stderr()).doesNotContain("\tat ");
    assertThat(here).isEmptyDirectory();
  }

  private static Fork echo(Jvm jvm) {
    Fork fork = jvm.start(Echo.class);
    fork.send("ready");
    fork.awaitLine("ready");
    return fork;
  }

  /** A SIGQUIT would have ended it, or put a thread dump in its output. */
  private static void assertUnharmed(Fork echo) {
    echo.send("alive");
    assertThat(echo.awaitExit().succeeded().stdout()).isEqualTo("ready\nalive\n");
  }

  @Test
  void aProcessThatIsNoJvm() {
    try (Fork cat = Fork.start(here, "cat")) {
      cat.send("ready");
      assertRefused(cat.pid(), "(cat) is not a JVM");
      assertUnharmed(cat);
      assertRefused(cat.pid(), "there is no process");
    }
  }

  @OnRecentJdks
  void aJvmWithAttachDisabled(Jdk jdk) throws IOException {
    Path arguments =
        Files.writeString(Folders.create("flags").resolve("flags"), "-XX:+DisableAttachMechanism");
    for (String flags :
        List.of(
            "-XX:+DisableAttachMechanism",
            "-XX:+DisableAttachMechanism -XX:-UsePerfData",
            "@" + arguments,
            "@" + arguments + " -XX:-UsePerfData",
            "-XX:-EnableDynamicAgentLoading")) {
      try (Fork jvm = echo(Jvm.on(jdk).flags(flags.split(" (?=-)")))) {
        assertRefused(
            jvm.pid(),
            flags.contains("Dynamic")
                ? "-XX:-EnableDynamicAgentLoading"
                : "-XX:+DisableAttachMechanism");
        assertUnharmed(jvm);
      }
    }
  }

  @OnRecentJdks
  void aJvmThatIsStillStarting(Jdk jdk) throws IOException {
    try (Fork jvm =
        Jvm.on(jdk)
            .flags("-XX:+UnlockDiagnosticVMOptions", "-XX:+PauseAtStartup")
            .start(Echo.class)) {
      Path gate = jvm.folder().resolve("vm.paused." + jvm.pid());
      await().until(() -> Files.exists(gate));
      assertRefused(jvm.pid(), "still starting");
      Files.delete(gate);
      jvm.send("ready");
      assertUnharmed(jvm);
    }
  }

  @OnRecentJdks
  void aJvmThatIgnoresSignalsAndHasLostItsSocket(Jdk jdk) throws IOException {
    try (Fork jvm = echo(Jvm.on(jdk).flags("-Xrs"))) {
      Path socket = Path.of("/tmp/.java_pid" + jvm.pid());
      await().until(() -> Files.exists(socket));
      Files.delete(socket);
      assertRefused(jvm.pid(), "lost its attach socket");
      assertUnharmed(jvm);
    }
  }

  @Test
  void aStoppedJvm() {
    try (Fork jvm = echo(Jvm.on(Jdk.current()))) {
      jvm.pause();
      assertRefused(jvm.pid(), "is stopped");
      jvm.resume();
      assertUnharmed(jvm);
    }
  }

  @Test
  void aRuntimeWithNoInstrumentModule() {
    Jdk jdk = Jdk.current();
    Path image = Folders.create("jlink").resolve("image");
    Fork.start(here, jdk.home().resolve("bin/jlink"), "--add-modules=java.base", "--output", image)
        .awaitExit()
        .succeeded();
    try (Fork jvm = echo(Jvm.on(new Jdk(jdk.feature(), image)))) {
      assertRefused(jvm.pid(), "java.instrument");
      assertUnharmed(jvm);
    }
  }

  @Test
  void aBadFileOrOption() {
    try (Fork jvm = echo(Jvm.on(Jdk.current()))) {
      assertRefused(jvm.pid(), "there is no folder", "-f", "missing/x.tenure");
      assertRefused(jvm.pid(), "unknown option 'fast'", "fast");
      assertUnharmed(jvm);
    }
  }
}
