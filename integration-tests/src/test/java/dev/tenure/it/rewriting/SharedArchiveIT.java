package dev.tenure.it.rewriting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.Disguises;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Class data sharing and the AOT cache go on working, and their classes get probes. */
class SharedArchiveIT {
  @OnRecentJdks
  void anApplicationsOwnArchive(Jdk jdk) throws IOException {
    assertShared(jdk, "-XX:ArchiveClassesAtExit=", "-XX:SharedArchiveFile=");
    if (jdk.feature() >= 25) {
      assertShared(jdk, "-XX:AOTCacheOutput=", "-XX:AOTCache=");
    }
  }

  private static void assertShared(Jdk jdk, String write, String read) throws IOException {
    Path archive = Folders.create("archive").resolve("app.jsa");
    Jvm.on(jdk).withoutGcLog().flags(write + archive).run(Disguises.class, 50).succeeded();

    Run run =
        Jvm.on(jdk)
            .flags(read + archive, "-Xlog:class+load:file=loaded.log")
            .agent("exact", "quiet")
            .run(Disguises.class, 50)
            .succeeded();

    assertThat(run.stdout()).matches("(\\w+ \\d+\n)+");
    assertThat(run.stderr()).isEmpty();
    assertThat(Files.readString(run.folder().resolve("loaded.log")))
        .contains("source: shared objects file");
    assertThat(run.report().sum("allocatedObjects", "Disguises.copy", "java.lang.String[]"))
        .isEqualTo(50);
  }
}
