package dev.tenure.it.attach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The commands that a person watches, in a real terminal. */
@Tag("tools")
@Tag("sleepy")
class TerminalIT {
  private static final String SITE = "Service$Store.put";

  private final Path here = Folders.create("terminal");
  private Fork jvm;

  @BeforeEach
  void open() {
    jvm = AttachIT.service(Jvm.on(Jdk.current()));
    tmux("new-session", "-d", "-x", 80, "-y", 24, "sh");
  }

  @AfterEach
  void close() {
    jvm.close();
    tmux("kill-server");
  }

  private String tmux(Object... args) {
    Object[] command =
        Stream.concat(Stream.of("tmux", "-f", "/dev/null", "-S", "socket"), Stream.of(args))
            .toArray();
    return Fork.start(here, command).awaitExit().succeeded().stdout();
  }

  private void type(String arguments) {
    tmux(
        "send-keys",
        "clear; '%s' -jar '%s' %s; echo status $?"
            .formatted(Jdk.current().java(), Tenure.JAR, arguments),
        "Enter");
  }

  private String awaitScreen(Predicate<String> condition) {
    return await()
        .atMost(Duration.ofMinutes(1))
        .pollInSameThread()
        .until(() -> tmux("capture-pane", "-p", "-J"), condition);
  }

  @Test
  void topFitsFollowsAResizeAndQuits() {
    type("top " + jvm.pid());
    String wide = awaitScreen(screen -> screen.contains(SITE));
    tmux("resize-window", "-x", 50, "-y", 10);
    String narrow =
        awaitScreen(
            screen ->
                screen.startsWith("Service,")
                    && screen.contains("Pauses")
                    && !screen.contains("quits"));
    tmux("resize-window", "-x", 120, "-y", 40);
    awaitScreen(screen -> screen.contains(SITE) && screen.contains("q quits"));
    tmux("send-keys", "q");
    String after = awaitScreen(screen -> screen.contains("status 0"));
    tmux("send-keys", "echo typed", "Enter");
    System.out.println(wide);

    assertThat(wide)
        .contains("q quits", "eden", "survivor", "old", "Pauses", "Survivors by age", "allocated");
    assertThat(wide.lines()).allMatch(line -> line.stripTrailing().length() < 80);
    assertThat(narrow.lines())
        .hasSizeLessThanOrEqualTo(10)
        .allMatch(line -> line.stripTrailing().length() < 50);
    assertThat(after).doesNotContain("Surviving now");
    awaitScreen(screen -> screen.contains("echo typed"));
    assertThat(Tenure.run(here, "stop", jvm.pid()).stderr()).contains("not recording");
  }

  @Test
  void ctrlCEndsAnAttachWithTheReportSoFar() {
    type("attach " + jvm.pid() + " -d 1h -f x.tenure > report.txt");
    awaitScreen(screen -> screen.matches("(?s).*\\(359[0-7] s left\\).*"));
    tmux("send-keys", "C-c");
    awaitScreen(screen -> screen.contains("status 0"));

    assertThat(here.resolve("report.txt")).content().contains(SITE).doesNotContain("has no end");
    Run piped = Tenure.run(here, "top", "x.tenure").succeeded();
    assertThat(piped.stdout().lines())
        .hasSizeGreaterThan(2)
        .allMatch(line -> line.matches("\\d+ s: allocated [ -~]*"));
  }
}
