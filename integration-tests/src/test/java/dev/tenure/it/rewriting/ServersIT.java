package dev.tenure.it.rewriting;

import static dev.tenure.it.rewriting.RealPrograms.assertSameOutput;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnRecentJdks;
import dev.tenure.it.harness.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Spring Boot and Tomcat answer as they do with no agent, also beside other agents. */
@Tag("tools")
@Tag("sturdy")
class ServersIT {
  private static final int ORDERS = 200;
  private static final int REDEPLOYS = 100;

  private static Run shop(Jvm jvm) {
    return RealPrograms.shop(jvm, ORDERS).awaitExit();
  }

  /** Doubled probes would give twice as much, and lost ones nothing. */
  private static void assertOrdersCounted(Run run) {
    assertThat(run.report().sum("allocatedBytes", "Orders.pack", "long[]"))
        .isCloseTo(ORDERS * 1000 * 1016.0, withinPercentage(40));
  }

  @OnRecentJdks
  void springBootRunsFromItsExecutableJar(Jdk jdk) {
    Run plain = shop(Jvm.on(jdk)).succeeded();
    Run profiled = shop(Jvm.on(jdk).agent());

    assertThat(plain.stdout()).endsWith("{\"order\":199,\"bytes\":1000000}\n");
    assertSameOutput(plain, profiled);
    assertOrdersCounted(profiled);
  }

  @Test
  void jacocoAndOpenTelemetryRunBeforeOrAfter() throws IOException {
    Run plain = shop(withOthers(Jvm.on(Jdk.current()))).succeeded();
    Run first = shop(withOthers(Jvm.on(Jdk.current()).agent()));
    Run last = shop(withOthers(Jvm.on(Jdk.current())).agent());

    assertThat(plain.stdout()).endsWith("{\"order\":199,\"bytes\":1000000}\n");
    assertThat(coverage(plain)).contains("dev/tenure/real/shop/Orders");
    for (Run profiled : List.of(first, last)) {
      assertSameOutput(plain, profiled);
      assertOrdersCounted(profiled);
      assertThat(coverage(profiled)).isEqualTo(coverage(plain));
      assertThat(profiled.report().sites())
          .as("sites that show OpenTelemetry at work")
          .anyMatch(site -> site.get("frame").asText().contains("opentelemetry.sdk.trace"));
    }
  }

  /** OpenTelemetry exports nothing, and asks nothing about the host. */
  private static Jvm withOthers(Jvm jvm) throws IOException {
    return jvm.flags(
        "-XX:TieredStopAtLevel=1",
        "-Xshare:off",
        "-javaagent:" + RealPrograms.jars("org.jacoco.*")[0] + "=includes=dev.tenure.real.*",
        "-javaagent:" + RealPrograms.jars("opentelemetry-javaagent")[0],
        "-Dotel.traces.exporter=none",
        "-Dotel.metrics.exporter=none",
        "-Dotel.logs.exporter=none",
        "-Dotel.java.enabled.resource.providers=none",
        "-Dotel.javaagent.logging=none");
  }

  /** Each class's checksum and probes, without the session's name and times that come first. */
  private static String coverage(Run run) throws IOException {
    String data = Files.readString(run.folder().resolve("jacoco.exec"), ISO_8859_1);
    int nameLength = data.charAt(6) << 8 | data.charAt(7);
    return data.substring(8 + nameLength + 2 * Long.BYTES);
  }

  @Test
  void tomcatsLoadersAreCollectedAfterRedeploys() throws IOException {
    Run plain = tomcat(Jvm.on(Jdk.current())).succeeded();
    Run profiled = tomcat(Jvm.on(Jdk.current()).agent());

    assertThat(plain.stdout())
        .isEqualTo("greeting 1 of 20000\n".repeat(REDEPLOYS + 1) + "1 left\n");
    assertSameOutput(plain, profiled);
    assertThat(profiled.report().sum("allocatedObjects", "Greeter.doGet")).isPositive();
  }

  /** ASM 3 shares the names of the ASM in Tenure's jar, and none of its interfaces. */
  private static Run tomcat(Jvm jvm) throws IOException {
    return jvm.classPath(RealPrograms.jars("asm|tomcat-embed-core|jakarta.annotation-api"))
        .classPath(RealPrograms.BUILT.resolve("classes"))
        .launch(List.of("dev.tenure.real.tomcat.Redeploys"), REDEPLOYS)
        .awaitExit();
  }
}
