package dev.tenure.it.fixing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Report;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.Shop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs the commands of docs/fixing.md in a shell, as they stand there. */
@Tag("tools")
@Tag("sleepy")
class FixingPageIT {
  private static final Pattern COMMANDS = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL);

  private static final String ROWS = "Shop$Search.read";

  private final Path folder = Folders.create("shop");

  @Test
  void leadsFromAGrowingOldGenerationToItsFix() throws IOException {
    String page = Files.readString(Folders.TARGET.resolve("../../docs/fixing.md"));
    List<String> steps = COMMANDS.matcher(page).results().map(block -> block.group(1)).toList();
    assertThat(steps).hasSize(4);
    String[] flags =
        page.replaceFirst("(?s).*?`java (-[^`]*) -jar shop.jar`.*", "$1").split("\\s+");
    writeJar(Shop.class);

    try (Fork shop =
        Jvm.on(Jdk.current()).flags(flags).in(folder).launch(List.of("-jar", "shop.jar"))) {
      shop.awaitLine("ready");
      assertThat(shell(steps.get(0), shop))
          .contains("LEAK", "PREMATURE", "tenure why", "tenure tune");
      assertThat(shell(steps.get(1), shop))
          .containsPattern(
              "held by static field \\S+Events.LISTENERS\\s+which is +java.util.HashMap");
      assertThat(shell(steps.get(2), shop))
          .containsPattern("(?s)Fix in code +Shop\\$Visit.*\n-X[^\n]+\n$");
      shop.kill();

      writeJar(Shop.Fixed.class);
      shell(steps.get(3), shop);
    }
    assertThat(5 * promotedShareOfRows("after.tenure"))
        .isLessThan(promotedShareOfRows("before.tenure"));
  }

  /** Every command must succeed. Returns what they printed. */
  private String shell(String commands, Fork shop) {
    String script =
        "PID=$1 JAR=$2 PATH=$3:$PATH; tenure() { java -jar \"$JAR\" \"$@\"; }\n" + commands;
    return Fork.start(
            folder,
            "sh",
            "-ec",
            script,
            "sh",
            shop.pid(),
            Tenure.JAR,
            Jdk.current().java().getParent())
        .awaitExit()
        .succeeded()
        .stdout();
  }

  private double promotedShareOfRows(String recording) {
    Report report = Report.of(folder.resolve(recording));
    return report.sum("promotedBytes", ROWS) / report.sum("allocatedBytes", ROWS);
  }

  private void writeJar(Class<?> main) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Main-Class", main.getName());
    manifest.getMainAttributes().putValue("Class-Path", Jvm.locationOf(main).toUri().toString());
    new JarOutputStream(Files.newOutputStream(folder.resolve("shop.jar")), manifest).close();
  }
}
