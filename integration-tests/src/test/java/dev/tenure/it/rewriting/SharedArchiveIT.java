package dev.tenure.it.rewriting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.Disguises;
import dev.tenure.it.portable.loading.Redater;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;

/** Class data sharing and the AOT cache go on working, and their classes get probes. */
@Tag("sturdy")
class SharedArchiveIT {
  private static final int ROUNDS = 50;

  @OnRecentJdks
  void theJvmSaysNoMoreThanForAnAgentThatDoesNothing(Jdk jdk) throws IOException {
    Path archive = Folders.create("archive").resolve("app.jsa");
    Jvm.on(jdk).flags("-XX:ArchiveClassesAtExit=" + archive).run(Disguises.class, 1).succeeded();
    String flag = "-XX:SharedArchiveFile=" + archive;
    Run idle =
        Jvm.on(jdk).flags(flag, Fixtures.agentFlag(Redater.class, "0")).run(Disguises.class, 1);

    assertThat(warnings(runShared(jdk, flag))).isEqualTo(warnings(idle));
  }

  @OnRecentJdks
  void theDefaultArchiveOrAnAotCacheNeedsNoWarning(Jdk jdk) throws IOException {
    String flag = "-Xshare:on";
    if (jdk.feature() >= 25) {
      Path cache = Folders.create("cache").resolve("app.aot");
      Jvm.on(jdk)
          .withoutGcLog()
          .flags("--add-modules=java.instrument", "-XX:AOTCacheOutput=" + cache)
          .run(Disguises.class, 1)
          .succeeded();
      flag = "-XX:AOTCache=" + cache;
    }

    assertThat(warnings(runShared(jdk, flag))).isEmpty();
  }

  private static Run runShared(Jdk jdk, String flag) throws IOException {
    Run run =
        Jvm.on(jdk)
            .flags(flag, "-Xlog:class+load:file=loaded.log")
            .agent("exact", "quiet")
            .run(Disguises.class, ROUNDS)
            .succeeded();

    assertThat(Files.readString(run.folder().resolve("loaded.log")))
        .contains("source: shared objects file");
    assertThat(run.report().sum("allocatedObjects", "Disguises.copy", "java.lang.String[]"))
        .isEqualTo(ROUNDS);
    return run;
  }

  /** All that the program did not print itself, without the time. */
  private static List<String> warnings(Run run) {
    return (run.stdout() + run.stderr())
        .lines()
        .filter(line -> !line.matches("\\w+ \\d+"))
        .map(line -> line.replaceFirst("^\\[[^]]*]", ""))
        .toList();
  }
}
