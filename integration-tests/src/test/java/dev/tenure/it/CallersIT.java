package dev.tenure.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.portable.Callers;
import org.junit.jupiter.api.Tag;

/** A stack that has been seen before is not decoded again, and must not be taken for another. */
@Tag("sturdy")
class CallersIT {
  private static final long SIZE_BYTES = 24;

  @OnEveryJdk
  void stacksThatDifferInOneLineOrOneClassAreKeptApart(Jdk jdk) {
    JsonNode site =
        Jvm.on(jdk)
            .flags("-Xmx128m")
            .agent("exact")
            .run(Callers.class)
            .succeeded()
            .report()
            .site("Callers.make", "long[]");

    assertThat(site.get("stacks"))
        .extracting(stack -> stack.get("allocatedBytes").asLong() / SIZE_BYTES)
        .containsExactlyInAnyOrder(100L, 200L, 300L, 400L);
  }
}
