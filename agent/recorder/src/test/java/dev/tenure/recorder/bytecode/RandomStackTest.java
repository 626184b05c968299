package dev.tenure.recorder.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.recorder.bytecode.Rewritten.Result;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RandomStackTest {
  @Test
  void probesEachObjectLeftOnTopOnceAndNothingElse() {
    int made = 0;
    int probed = 0;
    for (int seed = 0; seed < 2000; seed++) {
      RandomProgram program = new RandomProgram(new Random(seed));
      Result result = Rewritten.of(program.generate(80)).run();

      assertThat(result.probed())
          .as("seed %d", seed)
          .isEqualTo(program.leftOnTop().stream().map(result.made()::get).toList());
      made += result.made().size();
      probed += result.probed().size();
    }
    // Otherwise the programs would be testing only one of the two outcomes.
    assertThat(probed).isBetween(made / 10, made * 9 / 10);
  }
}
