package dev.tenure.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.format.Note;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "--max-promotion, 1m, 0",
    "--max-promotion, 1023 KB/s, 1",
    "--max-promotion, 3.6GiB/h, 0",
    "--max-promotion, 59 mb per minute, 1",
    "--max-promotion, fast, 2",
    "--max-promotion, -1m, 2",
    "--max-promotion, 5, 2",
    "--max-promotion, 5b/s, 1",
    "--max-allocation, 12M/sec, 0",
    "--max-allocation, 10m, 1",
    "--max-pause, P90 = 11ms, 0",
    "--max-pause, 99.9:11ms, 1",
    "--max-pause, 0.2s, 0",
    "--max-pause, max=50ms, 1",
    "--max-pause, p999=50ms, 2",
    "--max-pause, 50, 2",
    "--fail-on, LEAK, 1",
    "--fail-on, any, 1",
    "--fail-on, 'large_object, explicit-gc', 0",
    "--fail-on, 'Fills old,PREMATURE,system.gc', 0",
    "--fail-on, leek, 2",
    "--from, 0, 1"
  })
  void theExitStatusTellsHowABudgetFared(String option, String value, int status)
      throws IOException {
    assertThat(Cli.run("check", new Recordings().in(folder), option + "=" + value).status())
        .isEqualTo(status);
  }

  @Test
  void aHealthyProgramPasses() throws IOException {
    assertThat(Cli.output("check", new Recordings().keeping(0).in(folder))).startsWith("PASS");
  }

  @Test
  void whatCannotBeKnownDoesNotPass() throws IOException {
    Path unexamined = new Recordings().neverExamined().in(folder);
    Path noGenerations = new Recordings().noting(Note.Kind.NO_GENERATIONS).in(folder);
    Cli leak = Cli.run("check", unexamined, "--fail-on", "leak");

    assertThat(leak.status()).isEqualTo(3);
    assertThat(leak.out()).startsWith("UNKNOWN").contains("Feed.watch:48");
    assertThat(Cli.run("check", noGenerations, "--max-promotion", "9m").status()).isEqualTo(3);
    assertThat(Cli.run("check", unexamined, "--fail-on=leak", "--max-pause=1ms").status()).isOne();
  }

  @Test
  void onlyARiseBeyondTheToleranceIsARegression() throws IOException {
    Path two = new Recordings().keeping(2).in(folder);
    Path four = new Recordings().keeping(4).in(folder);
    Cli worse = Cli.run("check", four, "--baseline", two);

    assertThat(worse.status()).isOne();
    assertThat(worse.out())
        .contains("4 MB/s against the baseline's 2 MB/s (+100%); most at Feed.watch");
    assertThat(Cli.run("check", two, "--baseline", four).status()).isZero();
    assertThat(Cli.run("check", four, "--baseline", two, "--tolerance", "150 %").status()).isZero();
  }

  @Test
  void aPileThatTheBaselineLacksDoesNotPassForWantOfProof() throws IOException {
    Path clean = new Recordings().keeping(0).in(folder);
    Path piling = new Recordings().neverExamined().in(folder);

    assertThat(Cli.output("diff", clean, piling)).containsPattern("OPEN +Piling up.*Feed.watch:48");
    assertThat(Cli.run("check", piling, "--baseline", clean).out())
        .containsPattern("UNKNOWN +Piling up");
    assertThat(Cli.run("check", piling, "--baseline", piling).status()).isZero();
  }

  @Test
  void aRecordingTooShortToShowALeakDoesNotShowItFixed() throws IOException {
    Path leaking = new Recordings().in(folder);

    assertThat(Cli.output("diff", leaking, new Recordings().keeping(0).in(folder)))
        .contains("FIXED");
    assertThat(Cli.output("diff", leaking, new Recordings().keeping(0).lasting(5).in(folder)))
        .doesNotContain("FIXED");
  }

  @Test
  void diffShowsOnlyWhatChanged() throws IOException {
    Path two = new Recordings().keeping(2).in(folder);
    Path four = new Recordings().keeping(4).in(folder);

    assertThat(Cli.output("diff", two, two)).isEqualTo("No change beyond the margins.\n");
    assertThat(Cli.output("diff", two, four))
        .containsPattern("promoted +Feed.watch Feed +2 MB/s +4 MB/s +\\+100%")
        .doesNotContain("Page");
    assertThat(Cli.output("diff", new Recordings().keeping(0).in(folder), two, "-o", "json"))
        .containsPattern("\"newLeaks\" : \\[ \\{\\s+\"kind\" : \"leak\"");
  }
}
