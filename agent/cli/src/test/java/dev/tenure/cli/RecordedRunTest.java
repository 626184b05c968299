package dev.tenure.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedRunTest {
  @Test
  void aJarWithAnEqualsSignServesEachJvmOfADemo(@TempDir Path folder) throws IOException {
    Path jar = Files.writeString(folder.resolve("a=b.jar"), "jar");
    Path copy;
    try (RecordedRun run = new RecordedRun()) {
      copy = run.agentJar(jar);
      assertThat(run.agentJar(jar)).isEqualTo(copy).hasFileName("tenure.jar").hasContent("jar");
    }
    assertThat(copy.getParent()).doesNotExist();
  }
}
