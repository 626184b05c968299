package dev.tenure.it.attach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;

/** JVMs that are harder to reach, and clients that have less to reach them with. */
@Tag("tools")
@Tag("sturdy")
class ReachIT {
  private final Path here = Folders.create("caller");

  /**
   * As in a container: its own PIDs and /tmp, and no sight of the jar or of the caller's folder.
   */
  @OnRecentJdks
  void aJvmInOtherNamespaces(Jdk jdk) throws IOException {
    Path jar = Files.copy(Tenure.JAR, here.resolve("tenure.jar"));
    String script =
        """
        exec 3<"$2"; mount -t tmpfs none "$3"; mount -t tmpfs none /tmp; cd /tmp
        cp -r /proc/self/fd/3/dev .; exec 3<&-; exec "$1" -Xmx256m -Xmn16m "$4"
        """;
    try (Fork container =
        Fork.start(
            here,
            "unshare",
            "--map-root-user",
            "--mount",
            "--pid",
            "--fork",
            "--mount-proc",
            "sh",
            "-ec",
            script,
            "sh",
            jdk.java(),
            Jvm.locationOf(Service.class),
            here,
            Service.class.getName())) {
      container.awaitLine("ready");
      long pid =
          ProcessHandle.of(container.pid())
              .orElseThrow()
              .children()
              .findFirst()
              .orElseThrow()
              .pid();

      Run attach =
          Jvm.on(Jdk.current())
              .in(here)
              .launch(List.of("-jar", jar.toString()), "attach", pid, "-d", "2s")
              .awaitExit()
              .succeeded();

      assertThat(attach.report().sum("survivedBytes", "Service$Store.put")).isPositive();
      Tenure.run(here, "attach", pid, "-b", "-f", "later.tenure").succeeded();
      assertThat(Tenure.run(here, "stop", pid, "-f", "later.tenure").stderr())
          .contains("later.tenure");
      assertThat(here.resolve("later.tenure")).content().endsWith("{\"record\":\"end\"}\n");
    }
  }

  @OnRecentJdks
  void aJvmWhoseSocketWasCleanedAway(Jdk jdk) throws IOException {
    try (Fork jvm = AttachIT.service(Jvm.on(jdk))) {
      Tenure.run(here, "attach", jvm.pid(), "-b").succeeded();
      Files.delete(Path.of("/tmp/.java_pid" + jvm.pid()));

      assertThat(Tenure.run(here, "stop", jvm.pid()).succeeded().stderr()).contains("stopped");
    }
  }

  @OnRecentJdks
  void aClientWithNoAttachModule(Jdk jdk) {
    try (Fork jvm = AttachIT.service(Jvm.on(Jdk.current()))) {
      Run attach =
          Jvm.on(jdk)
              .in(here)
              .flags("--limit-modules=java.se,jdk.unsupported")
              .launch(List.of("-jar", Tenure.JAR.toString()), "attach", jvm.pid(), "-d", "1s")
              .awaitExit()
              .succeeded();

      assertThat(attach.report().sum("allocatedBytes", "Service$Store.put")).isPositive();
    }
  }
}
