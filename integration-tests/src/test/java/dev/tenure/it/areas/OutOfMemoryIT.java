package dev.tenure.it.areas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryCollector;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.harness.Matrix.OnOldestAndNewest;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.RunsOut;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** After an OutOfMemoryError the recording is whole, and names the area and who filled it. */
@Tag("sturdy")
class OutOfMemoryIT {
  @OnOldestAndNewest
  void heap(Jdk jdk) {
    assertBlamed(jvm(jdk, Collector.SERIAL), "heap", "dies", "heap", "hoard");
    assertBlamed(jvm(jdk, Collector.G1), "heap", "recovers", "heap", "hoard");
  }

  @Test
  void heapOfArraysThatAreNotFollowed() {
    assertBlamed(jvm(Jdk.current(), Collector.G1), "large", "recovers", "heap", "hoard");
  }

  @OnEveryCollector
  @Tag("tools")
  void heapUnderEveryCollector(Jdk jdk, Collector collector) {
    assumeTrue(collector != Collector.EPSILON, "Epsilon ends the JVM at once");
    assumeTrue(collector != Collector.PARALLEL, "Parallel may leave no room to end a recording");
    assertBlamed(jvm(jdk, collector), "heap", "dies", "heap", "hoard");
  }

  /** Survivor space spills into whatever is freed, so no thread can allocate again. */
  @Test
  void parallelsFullHeapLeavesARecordingOfWhoFilledIt() {
    Run run =
        jvm(Jdk.current(), Collector.PARALLEL).flags("-Xmx96m").run(RunsOut.class, "heap", "dies");

    assertThat(run.status()).isOne();
    assertThat(run.report().sum("allocatedBytes", "RunsOut.hoard")).isGreaterThan(32 << 20);
  }

  @OnEveryJdk
  void metaspace(Jdk jdk) {
    String limit = "-XX:MaxMetaspaceSize=36m";
    assertBlamed(jvm(jdk, Collector.G1).flags(limit), "classes", "dies", "metaspace", "deploy");
  }

  @Test
  void metaspaceAndClassSpaceThatAreFreedAgain() {
    Jvm limited = jvm(Jdk.current(), Collector.SERIAL).flags("-XX:MaxMetaspaceSize=36m");
    assertBlamed(limited, "classes", "recovers", "metaspace", "deploy");
    Jvm jvm = jvm(Jdk.current(), Collector.SERIAL).flags("-XX:CompressedClassSpaceSize=4m");
    assertBlamed(jvm, "classes", "recovers", "class-space", "deploy");
  }

  @OnOldestAndNewest
  void directBuffers(Jdk jdk) {
    Jvm jvm = jvm(jdk, Collector.SERIAL).flags("-XX:MaxDirectMemorySize=8m");
    assertBlamed(jvm, "direct", "dies", "direct-buffers", "buffer");
  }

  @Test
  void threads() {
    Report report =
        jvm(Jdk.current(), Collector.SERIAL).run(RunsOut.class, "threads", "recovers").report();
    assertThat(report.json().at("/memory/ranOut").findValuesAsText("area"))
        .containsExactly("thread-stacks");
  }

  private static Jvm jvm(Jdk jdk, Collector collector) {
    return Jvm.on(jdk).collector(collector).flags("-Xmx48m").agent();
  }

  private static void assertBlamed(Jvm jvm, String fills, String fate, String area, String method) {
    Run run = jvm.run(RunsOut.class, fills, fate);
    assertThat(run.status()).as("%s", run).isEqualTo(fate.equals("dies") ? 1 : 0);
    assertThat(run.stdout()).as("the VM's log").doesNotContain("jvmti");
    Report report = run.report();
    JsonNode json = report.json();
    assertThat(json.get("complete").asBoolean()).as("%s is whole", report).isTrue();
    assertThat(json.at("/memory/ranOut").findValuesAsText("area"))
        .as("%s", report)
        .containsExactly(area);
    assertThat(json.at("/findings/0/kind").asText()).isEqualTo("out-of-memory");
    assertThat(json.at("/findings/0/frame").asText())
        .as("%s", report)
        .endsWith("RunsOut." + method);
  }
}
