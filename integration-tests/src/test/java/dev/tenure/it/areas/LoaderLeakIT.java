package dev.tenure.it.areas;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.portable.Redeploys;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * True and false alarms about class loaders and finalizers. The programs sleep, so they run
 * together.
 */
@Tag("sturdy")
class LoaderLeakIT {
  @Test
  void leaksAndBacklogsAreFoundAndGoodHabitsAreNot() {
    Jdk oldest = Jdk.all().get(0);
    Fork leaks = start(Jdk.current(), Collector.G1, "leaks");
    Fork half = start(oldest, Collector.SERIAL, "leaks-half");
    Fork rotates = start(oldest, Collector.G1, "rotates");

    List<JsonNode> found = findings(leaks);
    assertThat(of(found, "class-loader-leak"))
        .singleElement()
        .asString()
        .contains("PluginLoader went from", "to 26", "none died", "26 classes");
    assertThat(of(found, "finalizer"))
        .singleElement()
        .asString()
        .contains("Redeploys$Resource.<init>", "falls behind");

    found = findings(half);
    assertThat(of(found, "class-loader-leak")).singleElement().asString().contains("PluginLoader");
    assertThat(of(found, "finalizer")).isEmpty();

    assertThat(findings(rotates))
        .extracting(each -> each.get("kind").asText())
        .containsExactly("explicit-gc");
  }

  private static Fork start(Jdk jdk, Collector collector, String habit) {
    return Jvm.on(jdk).collector(collector).flags("-Xmx64m").agent().start(Redeploys.class, habit);
  }

  private static List<JsonNode> findings(Fork fork) {
    return fork.awaitExit().succeeded().report().json().get("findings").valueStream().toList();
  }

  private static List<String> of(List<JsonNode> findings, String kind) {
    return findings.stream()
        .filter(each -> each.get("kind").asText().equals(kind))
        .map(JsonNode::toString)
        .toList();
  }
}
