package dev.tenure.cli.attach;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.analysis.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Processes that a test cannot start without being root, in a /proc of its own making. */
class TargetTest {
  @TempDir Path procs;

  private void process(String name, String state, int processId, int user, int group)
      throws IOException {
    Files.writeString(
        Files.createDirectory(procs.resolve(name)).resolve("status"),
        "Name:\tjava\nState:\t%s (x)\nTgid:\t%d\nUid:\t0\t%d\t0\t0\nGid:\t0\t%d\t0\t0\n"
            .formatted(state, processId, user, group));
  }

  @ParameterizedTest
  @CsvSource({
    "S, 7, 2000, 100, sudo -u '#2000'",
    "S, 7, 1000, 200, sudo -g '#200'",
    "S, 5, 1000, 100, a thread of process 5",
    "Z, 7, 1000, 100, has ended"
  })
  void eachGetsItsOwnMessage(String state, int processId, int user, int group, String cause)
      throws IOException {
    process("self", "R", 1, 1000, 100);
    process("7", state, processId, user, group);

    assertThatThrownBy(() -> Target.of(7, procs))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @Test
  void withoutProcItPointsAtJavaagent() {
    assertThatThrownBy(() -> Target.of(7, procs)).hasMessageContaining("only on Linux");
  }
}
