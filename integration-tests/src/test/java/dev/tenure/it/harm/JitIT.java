package dev.tenure.it.harm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.linesOf;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Matrix.OnEveryJdk;
import dev.tenure.it.harness.Run;
import dev.tenure.it.portable.RegularLoop;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The optimising compiler is left to the application, by the VM's own log of compilations. */
@Tag("sturdy")
class JitIT {
  private static final String OWN = " dev.tenure.recorder.";

  private static List<String> compilations(Jvm jvm) {
    Run run =
        jvm.flags("-Xlog:jit+compilation=debug:file=jit.log:none")
            .agent()
            .run(RegularLoop.class, 1500)
            .succeeded();
    return linesOf(run.folder().resolve("jit.log"));
  }

  @OnEveryJdk
  void tenuresOwnCodeStopsAtTheQuickCompiler(Jdk jdk) {
    assumeTrue(jdk.feature() > 8, "JDK 8 takes no directives");
    List<String> all = compilations(Jvm.on(jdk));

    assertThat(all).anyMatch(line -> line.contains(OWN));
    assertThat(all.stream().filter(line -> line.matches(" *\\d+ \\D* 4 .*")))
        .isNotEmpty()
        .noneMatch(line -> line.contains(OWN));
  }

  @Test
  void withNoQuickCompilerItIsNotLeftToTheInterpreter() {
    assertThat(compilations(Jvm.on(Jdk.current()).flags("-XX:-TieredCompilation", "-Xbatch")))
        .anyMatch(line -> line.contains(OWN));
  }
}
