package dev.tenure.it.attach;

import static dev.tenure.it.portable.loading.Resident.ENTRIES_PER_MILLI;
import static dev.tenure.it.portable.loading.Resident.ENTRY_BYTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.harness.Matrix.OnOldestAndNewest;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.portable.loading.Resident;
import dev.tenure.it.rewriting.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;

/** The command line against each JDK, whose replies and whose faults in redefining differ. */
@Tag("sturdy")
class EveryJdkIT {
  private static final String SITE = "Resident$Store.put";

  private final Path here = Folders.create("caller");

  /** With no sharing, the JDK's classes are redefined from bytes that have no stack map frames. */
  @OnEveryJdk
  void attachFindsTheSiteAndSpoilsNothing(Jdk jdk) throws IOException {
    try (Fork jvm =
        Jvm.on(jdk)
            .collector(Collector.G1)
            .flags("-Xshare:off", "-Xmx128m", "-Xmn8m")
            .classPath(Fixtures.unverifiable())
            .start(Resident.class, "Unverifiable")) {
      jvm.awaitLine("ready");

      Run attach =
          Tenure.run(here, "attach", jvm.pid(), "-d", "5s", "--include", "Unverifiable")
              .succeeded();
      Report report = attach.report();
      Run target = jvm.awaitExit().succeeded();

      assertThat(attach.stdout()).contains(SITE);
      assertThat(report.sum("allocatedBytes", SITE))
          .as("%s", report)
          .isCloseTo(
              report.number("recording/toMillis") * ENTRIES_PER_MILLI * ENTRY_BYTES,
              withinPercentage(10));
      assertThat(report.sum("survivedBytes", SITE)).isPositive();
      assertThat(report.json().get("notes").toString())
          .contains("Unverifiable", "refused to redefine", "one of its loops was running");
      assertThat(target.stdout()).isEqualTo(Resident.WHOLE);
      assertThat(target.stderr().lines())
          .allMatch(line -> line.matches("WARNING: .*(agent|serviceability).*"));
    }
  }

  @OnEveryJdk
  void aRefusalInsideTheJvmIsNoSuccess(Jdk jdk) {
    try (Fork jvm = Jvm.on(jdk).start(Resident.class)) {
      jvm.awaitLine("ready");

      Run stop = Tenure.run(here, "stop", jvm.pid());

      assertThat(stop.status()).isEqualTo(2);
      assertThat(stop.stderr()).contains("not recording");
      assertThat(jvm.awaitExit().succeeded().stdout()).isEqualTo(Resident.WHOLE);
    }
  }

  /** The shell makes the name, which the JVM that runs the tests may be unable to spell. */
  @OnOldestAndNewest
  void aRenamedJarInAFolderWithAnOddName(Jdk jdk) {
    String script =
        """
        export LC_ALL=C.UTF-8; d=$(printf 'a b+c%%20\\303\\251\\346\\227\\245'); mkdir -p "$d"
        jar="$PWD/$d/other.jar"; [ -f "$jar" ] || cp "$1" "$jar"; shift
        """;
    String resident = "exec \"$1\" -cp \"$2\" %s " + Resident.class.getName();
    for (String flag : List.of("", "\"-javaagent:$jar\"")) {
      Path folder = Folders.create("odd");
      Path classes = Jvm.locationOf(Resident.class);
      try (Fork jvm = shell(folder, script + resident.formatted(flag), jdk.java(), classes)) {
        jvm.awaitLine("ready");

        String attach = script + "exec \"$1\" -jar \"$jar\" attach $2 -d 1s";
        Run run = shell(folder, attach, Jdk.current().java(), jvm.pid()).awaitExit().succeeded();

        assertThat(run.stdout()).contains(SITE);
        assertThat(run.stderr().contains("joined")).isEqualTo(!flag.isEmpty());
      }
    }
  }

  private static Fork shell(Path folder, String script, Object first, Object second) {
    return Fork.start(folder, "sh", "-ec", script, "sh", Tenure.JAR, first, second);
  }
}
