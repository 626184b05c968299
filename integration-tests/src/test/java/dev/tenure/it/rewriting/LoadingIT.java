package dev.tenure.it.rewriting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Eventually;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.harness.Matrix.OnOldestAndNewest;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.Disguises;
import dev.tenure.it.portable.loading.Brink;
import dev.tenure.it.portable.loading.Bundles;
import dev.tenure.it.portable.loading.LateSettings;
import dev.tenure.it.portable.loading.Redater;
import dev.tenure.it.portable.loading.Repeat;
import dev.tenure.it.portable.loading.Resident;
import dev.tenure.it.portable.loading.Spy;
import dev.tenure.it.portable.loading.Stampede;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;

/** Odd loaders, odd moments to load a class, and classes at the limits. */
@Tag("sturdy")
class LoadingIT {
  private static final String INSIDE_TENURE =
      "dev.tenure.recorder.instrument.Transformer,java.lang.TenureProbe";

  /** A class that is loaded there may be the one under definition, and then fails for ever. */
  @OnOldestAndNewest
  void aStampedeOfLoadingMakesTenureLoadNothing(Jdk jdk) throws IOException {
    for (String sharing : List.of("-Xshare:auto", "-Xshare:off")) {
      Run run =
          Jvm.on(jdk)
              .agent("quiet")
              .flags(sharing, Fixtures.agentFlag(Spy.class, INSIDE_TENURE))
              .run(Stampede.class)
              .succeeded();

      assertThat(run.stdout()).isEqualTo("1200 refused, 8 counted\n");
      assertThat(run.stderr()).isEmpty();
    }
  }

  @Test
  void theSpySeesALoad() throws IOException {
    String flag = Fixtures.agentFlag(Spy.class, Stampede.class.getName());

    assertThat(Jvm.on(Jdk.current()).flags(flag).run(Stampede.class).stdout())
        .contains("Plugin was loaded under");
  }

  @OnOldestAndNewest
  void loadersThatSeeOnlyTheJdkAreProbedAndThenCollected(Jdk jdk) {
    Run run = Jvm.on(jdk).agent("exact").run(Bundles.class).succeeded();

    assertThat(run.stdout()).isEqualTo("1 left\n");
    assertThat(run.report().sum("allocatedObjects", "Plugin.run", "long[]"))
        .isEqualTo(Bundles.COUNT);
  }

  @OnRecentJdks
  void aNamedModuleIsProbed(Jdk jdk) {
    Path jar = Fixtures.jarOf(Folders.TARGET.resolve("classes"));

    Run run =
        Jvm.on(jdk)
            .agent("exact")
            .launch(List.of("-p", jar.toString(), "-m", "app/" + Disguises.class.getName()), 50)
            .awaitExit();

    assertThat(
            run.succeeded()
                .report()
                .sum("allocatedObjects", "Disguises.copy", "java.lang.String[]"))
        .isEqualTo(50);
  }

  @OnOldestAndNewest
  void loadingAtTheEndOfTheStackLeavesTheThreadCounted(Jdk jdk) {
    Run run = Jvm.on(jdk).agent("exact", "quiet").run(Brink.class).succeeded();
    Report report = run.report();

    assertThat(run.stdout()).isEqualTo("20 loaded\n");
    // The JDK's native library says this when it has no stack left to call any agent with.
    assertThat(run.stderr().lines())
        .allMatch(line -> line.contains("transform method call failed"));
    assertThat(report.sum("allocatedObjects", "Brink.afterwards")).isEqualTo(2);
    assertThat(report.sites())
        .noneMatch(site -> site.toString().matches(".*(dev.tenure.recorder|TenureProbe).*"));
  }

  @Test
  void classesOfTheFutureRunAndGetOneWarning() throws IOException {
    Run run =
        Jvm.on(Jdk.current())
            .flags(Fixtures.agentFlag(Redater.class, "60"))
            .agent("quiet")
            .flags(Fixtures.agentFlag(Redater.class, "-60"))
            .run(Bundles.class)
            .succeeded();
    Report report = run.report();

    assertThat(run.stdout()).isEqualTo("1 left\n");
    assertThat(run.stderr().lines()).singleElement().asString().contains("Java 68");
    assertThat(report.number("totals/classesSkipped")).isEqualTo(Bundles.COUNT);
    assertThat(report.json().get("caveats").toString()).contains("skipped 1,000", "Java 68");
  }

  @OnOldestAndNewest
  void aMethodJustUnderTheLimitIsStillCompiled(Jdk jdk) throws IOException {
    Path classes = Folders.create("classes");
    for (int size : new int[] {7990, 8001}) {
      Fixtures.writeClass(
          classes,
          "Of" + size,
          code -> {
            for (int bytes = 1; bytes < size; bytes += bytes < 20 ? 4 : 1) {
              if (bytes < 20) {
                Fixtures.allocate(code);
              } else {
                code.visitInsn(Opcodes.NOP);
              }
            }
          });
    }

    Run run =
        Jvm.on(jdk)
            .agent()
            .flags("-Xbatch", "-XX:+PrintCompilation", "-XX:CompileCommand=compileonly,Of*::run")
            .classPath(classes)
            .run(Repeat.class, "Of7990", "Of8001")
            .succeeded();

    assertThat(run.stdout()).contains("Of7990::run (7999 bytes)").doesNotContain("Of8001::run");
    assertThat(run.report().json().get("caveats").toString()).contains("Of7990.run", "JIT");
  }

  @OnEveryJdk
  void settingsMadeInMainStillTakeEffect(Jdk jdk) {
    String[] flags =
        jdk.feature() == 8
            ? new String[0]
            : new String[] {"--add-exports=java.base/sun.net=ALL-UNNAMED"};
    Run plain = Jvm.on(jdk).flags(flags).run(LateSettings.class).succeeded();

    // JDK 25 reads this one before main, with or without an agent.
    assertThat(plain.stdout()).startsWith(jdk.feature() < 25 ? "IPv4 alone" : "IPv");
    assertThat(plain.stdout())
        .endsWith("keystore own\nAsia/Tokyo\n7\n7\n")
        .doesNotContain("NativePRNG");
    RealPrograms.assertSameOutput(plain, Jvm.on(jdk).flags(flags).agent().run(LateSettings.class));
  }

  @OnEveryJdk
  void loggingAndTheMBeanServerAreLeftForTheApplication(Jdk jdk) {
    try (Fork jvm =
        Jvm.on(jdk)
            .collector(Collector.G1)
            .flags("-Xmn8m")
            .agent("file=x.tenure")
            .start(Resident.class)) {
      Path file = jvm.folder().resolve("x.tenure");
      Eventually.holds(() -> Files.readString(file).contains("\"survived\""));

      assertThat(jvm.awaitExit().succeeded().stdout()).isEqualTo(Resident.WHOLE);
    }
  }
}
