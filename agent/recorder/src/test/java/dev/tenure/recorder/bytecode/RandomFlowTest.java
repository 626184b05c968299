package dev.tenure.recorder.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.recorder.bytecode.Rewritten.Result;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RandomFlowTest {
  @Test
  void aRewrittenMethodTakesTheSamePath() {
    Set<Object> paths = new HashSet<>();
    for (int seed = 0; seed < 1000; seed++) {
      byte[] original = new RandomFlow(new Random(seed)).generate();
      Rewritten rewritten = Rewritten.of(original);
      Result before = new Rewritten(original, rewritten.rewriter()).run();
      Result after = rewritten.run();

      assertThat(after.value()).as("seed %d", seed).isEqualTo(before.value());
      assertThat(after.made()).as("seed %d", seed).hasSameSizeAs(before.made());
      assertThat(after.probed().stream().filter(Thing.class::isInstance).toList())
          .as("seed %d", seed)
          .isEqualTo(after.made());
      paths.add(after.value());
    }
    assertThat(paths).hasSizeGreaterThan(990);
  }
}
