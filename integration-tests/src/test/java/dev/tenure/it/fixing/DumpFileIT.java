package dev.tenure.it.fixing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code why} on dumps that jcmd made, whole and not. */
@Tag("sturdy")
class DumpFileIT {
  @TempDir static Path folder;

  @BeforeAll
  static void dump() {
    try (Fork jvm = WhyIT.holders(Jvm.on(Jdk.current()).flags("-Xmn64m"))) {
      Path jcmd = Jdk.current().home().resolve("bin/jcmd");
      for (String how : new String[] {"-all -gz=1 %s/all.gz", "%s/live.hprof"}) {
        Fork.start(folder, jcmd, jvm.pid(), "GC.heap_dump", how.formatted(folder))
            .awaitExit()
            .succeeded();
      }
    }
  }

  @Test
  void opensAGzippedDumpAndCallsWeakHoldsThat() {
    assertThat(
            WhyIT.paths(
                Tenure.run(
                    folder, "why", "all.gz", "--class", "Holders$Weak", "--class", " byte [] ")))
        .contains(
            "7 held only weakly", "from static field Holders.REFERENCES", "with no path: garbage");
    assertThat(folder).isDirectoryNotContaining(Files::isDirectory);
  }

  @Test
  void saysWhatIsWrongWithAFile() throws IOException {
    for (String name : new String[] {"all.gz", "live.hprof"}) {
      byte[] whole = Files.readAllBytes(folder.resolve(name));
      assertRefused(Arrays.copyOf(whole, whole.length * 3 / 4), "is cut off");
    }
    byte[] whole = Files.readAllBytes(folder.resolve("live.hprof"));
    assertRefused(Arrays.copyOf(whole, whole.length - 9), "is cut off");
    assertRefused(new byte[0], "not a heap dump");
    // The header, a segment of one byte that is no record's tag, and the end.
    ByteBuffer damaged = ByteBuffer.allocate(50).put(whole, 0, 31);
    damaged.put((byte) 0x1c).putLong(1).put((byte) 0x77).put((byte) 0x2c);
    assertRefused(damaged.array(), "is damaged");
  }

  private static void assertRefused(byte[] content, String cause) throws IOException {
    Path file = Files.write(folder.resolve("bad.hprof"), content);
    Run why = Tenure.run(folder, "why", file, "--class", "Listed");
    assertThat(why.status()).isEqualTo(2);
    assertThat(why.stdout()).isEmpty();
    assertThat(why.stderr()).contains(cause);
  }

  @Test
  void helpsToChooseAClass() {
    assertThat(Tenure.run(folder, "why", "live.hprof").stderr())
        .contains("--class", "most numerous are byte[]");
    assertThat(Tenure.run(folder, "why", "live.hprof", "--class=Node").stderr())
        .contains("could be", "Holders$Node", "HashMap$Node");
  }
}
