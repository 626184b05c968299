package dev.tenure.it.harm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.portable.Sabotage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the agent cannot have turns off only what needs it, with one line that says why. */
@Tag("sturdy")
class WantIT {
  private static void assertRanAndSaid(Run run, String... words) {
    assertThat(run.succeeded().stdout()).isEqualTo("ran\n");
    // The JDK warns of a security manager, and of a missing temporary folder.
    Stream<String> said = run.stderr().lines().filter(line -> !line.startsWith("WARNING: "));
    if (words.length == 0) {
      assertThat(said).isEmpty();
    } else {
      assertThat(said).singleElement().asString().startsWith("tenure: ").contains(words);
    }
  }

  private static void assertLacksNothing(Run run) {
    assertRanAndSaid(run);
    Report report = run.report();
    assertThat(report.json().get("complete").asBoolean()).isTrue();
    assertThat(report.sum("diedEdenBytes", "Sabotage.main")).isPositive();
  }

  /** With a tmpfs of its own at the folder {@code disk}. */
  private static Run withDisk(String mountOptions, String flag, String agentOptions) {
    return Fork.start(
            Folders.create("disk"),
            "unshare",
            "--map-root-user",
            "--mount",
            "sh",
            "-ec",
            "mkdir disk; mount -t tmpfs -o \"$0\" none disk; exec \"$@\"",
            mountOptions,
            Jdk.current().java(),
            flag,
            "-javaagent:" + Tenure.JAR + "=quiet," + agentOptions,
            "-cp",
            Jvm.locationOf(Sabotage.class),
            Sabotage.class.getName(),
            "nothing")
        .awaitExit();
  }

  @Tag("tools")
  @ParameterizedTest
  @CsvSource({
    "size=4k, '', stopped recording to disk/x, No space left",
    "size=4k, metrics=0, the metrics go on, No space left",
    "ro, '', not recording, Read-only file system"
  })
  void aDiskThatIsFullOrReadOnly(String mount, String option, String what, String why) {
    assertRanAndSaid(withDisk(mount, "-Xmn16m", "file=disk/x," + option), what, why);
  }

  @Tag("tools")
  @Test
  void aReadOnlyTemporaryFolder() {
    assertLacksNothing(withDisk("ro", "-Djava.io.tmpdir=disk", ""));
  }

  @Tag("tools")
  @Test
  void aTemporaryFolderThatMayNotHoldPrograms() {
    Run run = withDisk("noexec", "-Djava.io.tmpdir=disk", "");

    assertRanAndSaid(run, "allocation but not lifetimes");
    assertThat(run.report().sum("allocatedBytes", "Sabotage.main")).isPositive();
  }

  @Test
  void aMissingTemporaryFolder() {
    Run run =
        Jvm.on(Jdk.current())
            .flags("-Djava.io.tmpdir=missing")
            .agent("quiet")
            .run(Sabotage.class, "nothing");

    assertLacksNothing(run);
    assertThat(run.folder().resolve("missing")).doesNotExist();
  }

  /** The same set of modules as jlink would leave. */
  @ParameterizedTest
  @ValueSource(strings = {"java.instrument", "java.instrument,java.management"})
  void withoutManagement(String modules) {
    Run run =
        Jvm.on(Jdk.current())
            .flags("--limit-modules=" + modules)
            .agent("quiet")
            .run(Sabotage.class, "nothing");
    Report report = run.report();

    assertRanAndSaid(run, "allocation but not lifetimes", "jdk.management");
    assertThat(report.sum("allocatedBytes", "Sabotage.main")).isBetween(50e6, 110e6);
    assertThat(report.json().at("/totals/promotedBytes").isNull()).isTrue();
    assertThat(report.json().get("caveats").toString()).contains("No count of allocation");
  }

  /** Later JDKs can neither stop a thread nor have a security manager. */
  static Stream<Jdk> oldJdks() {
    return Jdk.all().stream().filter(jdk -> jdk.feature() == 8 || jdk.feature() == 17);
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("oldJdks")
  void aDeadRecorderThread(Jdk jdk) {
    Run run = Jvm.on(jdk).agent("quiet", "exact").run(Sabotage.class, "stop");

    assertRanAndSaid(run, "stopped recording", "ThreadDeath");
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("oldJdks")
  void aSecurityManager(Jdk jdk) throws IOException {
    String grant = "grant codeBase \"%s\" { permission java.security.AllPermission; };";
    Path policy =
        Files.writeString(
            Folders.create("policy").resolve("policy"), grant.formatted(Tenure.JAR.toUri()));

    assertRanAndSaid(
        Jvm.on(jdk).flags("-Djava.security.manager").agent("quiet").run(Sabotage.class, "nothing"),
        "not recording",
        "access denied");
    assertLacksNothing(
        Jvm.on(jdk)
            .flags("-Djava.security.manager", "-Djava.security.policy=" + policy)
            .agent("quiet")
            .run(Sabotage.class, "nothing"));
    assertRanAndSaid(
        Jvm.on(jdk).agent("quiet").run(Sabotage.class, "guard"),
        "stopped recording",
        "access denied");
  }
}
