package dev.tenure.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.cli.report.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadInputTest {
  @TempDir Path folder;
  private Path recording;

  @BeforeEach
  void record() throws IOException {
    recording = new Recordings().in(folder);
  }

  @Test
  void whatIsNoRecordingIsRefusedWithTheCause() throws IOException {
    List<String> lines = Files.readAllLines(recording);

    Cli.run("report", folder.resolve("absent")).isRefused("no such file");
    Cli.run("report", folder).isRefused("folder");
    Cli.run("report", file("")).isRefused("empty");
    Cli.run("report", file("[0.004s][info][gc] Using G1\n")).isRefused("not a Tenure recording");
    Cli.run("report", file(lines.get(0) + "\n")).isRefused("recording is empty");
    Cli.run("report", file(Files.readString(recording).replace("\"tallies\"", "\"\\u001b\"")))
        .isRefused("is damaged: \"\\u001b\"");
  }

  @Test
  void aRecordingThatWasCutOffOpensAndSaysSo() throws IOException {
    String whole = Files.readString(recording);
    Path cut = file(whole.substring(0, whole.length() / 2));

    assertThat(Cli.output("report", cut)).contains("cut off");
    assertThat(Cli.output("report", cut, "-o", "json")).contains("\"complete\" : false");
    assertThat(Cli.output("report", recording)).doesNotContain("cut off");
  }

  @Test
  void anAbsurdNumberAnywhereGivesAReportOrOneLine() throws IOException {
    String whole = Files.readString(recording);
    List<MatchResult> numbers = Pattern.compile("\\d+").matcher(whole).results().toList();
    List<String> absurd = List.of("0", "-1", "-9000000000000000000", "9000000000000000000");
    List<Format> formats = List.of(Format.values());
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      MatchResult number = numbers.get(random.nextInt(numbers.size()));
      String changed =
          whole.substring(0, number.start())
              + absurd.get(random.nextInt(4))
              + whole.substring(number.end());
      Cli cli = Cli.run("report", file(changed), "-o", formats.get(i % formats.size()));

      assertThat(cli.err()).hasLineCount(cli.status() == 0 ? 0 : 1);
      assertThat(cli.status()).isIn(0, Main.BAD_INPUT);
    }
  }

  @Test
  void noRecordingIsEverOverwritten() throws IOException {
    String before = Files.readString(recording);

    Cli.run("report", recording, "-o", "text", "-f", recording, "--force").isRefused("never");
    Cli.run("run", "-f", recording, "--", "java", "-version").isRefused("exists");
    Cli.run("demo", "-f", recording).isRefused("exists");
    assertThat(recording).hasContent(before);
  }

  @Test
  void anotherFileIsReplacedOnlyByForce() throws IOException {
    Path out = Files.writeString(folder.resolve("out.TXT"), "mine");

    Cli.run("report", recording, "-f", out).isRefused("--force");
    assertThat(out).hasContent("mine");
    Cli.output("report", recording, "-f", out, "--force");
    assertThat(out).content().startsWith("G1, 20 s");
  }

  @Test
  void aReportThatFailsLeavesNoFile() {
    Cli.run("report", recording, "-f", folder.resolve("no/out.html")).isRefused("no folder");
    Cli.run("report", recording, "-o", "html", "-f", folder).isRefused("folder");
    Cli.run("report", recording, "-f", folder.resolve("out.pdf")).isRefused(".html");
    Cli.run("report", recording, "-f", folder.resolve("out.folded"), "--by", "copied")
        .isRefused("no stack has any copied");

    assertThat(folder.toFile().list()).containsExactly(recording.getFileName().toString());
  }

  @Test
  void aSlipInAnOptionIsNamed() {
    Cli.run("reprot", recording).isRefused("Did you mean report?");
    Cli.run("report", recording, "-o", "xml").isRefused("none of text, json, html");
    Cli.run("report", recording, "--from", "30").isRefused("with its unit");
    Cli.run("report", recording, "--from", "9s", "--to", "3s").isRefused("later than");
    Cli.run("report", recording, "--from", "1h").isRefused("from 0 to 20 s");
    Cli.run("report", recording, "--top", "0").isRefused("1 or more");
    Cli.run("report", recording, "--filter", "nothing").isRefused("none of the 2 sites");
    Cli.run("report", recording, "--app", "com.other").isRefused("com.other");
    Cli.run("demo", "leek").isRefused("cache, churn, premature, leak");
    Cli.run("run", "--", "ls").isRefused("is not java");
    Cli.run("run", "--", "app.jar").isRefused("java -jar app.jar");
    Cli.run("attach", "app.jar").isRefused("is not a PID");
  }

  private Path file(String content) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "", ".tenure"), content);
  }
}
