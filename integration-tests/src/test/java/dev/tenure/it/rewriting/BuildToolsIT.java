package dev.tenure.it.rewriting;

import static dev.tenure.it.rewriting.RealPrograms.assertSameClasses;
import static dev.tenure.it.rewriting.RealPrograms.assertSameOutput;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Maven and the Kotlin compiler print and write what they do with no agent. */
@Tag("tools")
@Tag("sturdy")
class BuildToolsIT {
  @Test
  void mavenBuildsThisProject() throws IOException {
    Run plain = maven("");
    Run profiled = maven("-javaagent:" + Tenure.JAR);

    assertThat(plain.stdout()).contains("BUILD SUCCESS");
    assertSameOutput(plain, profiled);
    assertThat(assertSameClasses(plain, profiled)).isGreaterThan(300);
    assertThat(profiled.report().sites())
        .anyMatch(site -> site.get("frame").asText().startsWith("org.apache.maven."));
  }

  /** In a copy of the sources. What it prints is returned without that folder's name, or times. */
  private static Run maven(String flag) {
    Path folder = Folders.create("project");
    String script =
        """
        tar -C "$1" --exclude=target --exclude=.git --exclude='*.tenure' -cf - . | tar -xf -
        MAVEN_OPTS="$2" exec mvn -B -o -Dmaven.repo.local="$3" -Dquick -Dmaven.test.skip package
        """;
    String repository = System.getProperty("localRepository");
    Run run =
        Fork.start(folder, "sh", "-ec", script, "sh", RealPrograms.PROJECT, flag, repository)
            .awaitExit();
    String stdout =
        run.stdout()
            .replace(folder.toString(), "")
            .replaceAll("(SUCCESS \\[|Total time|Finished at).*", "$1");
    // Maven's launcher ends stderr's line with a colour code.
    return new Run(run.status(), stdout, run.stderr(), folder, run.logs());
  }

  @Test
  void kotlinCompiles() throws IOException {
    Run plain = kotlinc(Jvm.on(Jdk.current())).succeeded();
    Run profiled = kotlinc(Jvm.on(Jdk.current()).agent());

    assertThat(plain.stderr()).contains("warning");
    assertSameOutput(plain, profiled);
    assertThat(assertSameClasses(plain, profiled)).isGreaterThan(4);
    assertThat(profiled.report().sites())
        .anyMatch(site -> site.get("frame").asText().startsWith("org.jetbrains.kotlin."));
  }

  private static Run kotlinc(Jvm jvm) throws IOException {
    Path folder = Folders.create("kotlin");
    Files.copy(Folders.TARGET.resolve("test-classes/Shapes.kt"), folder.resolve("Shapes.kt"));
    List<String> compiler =
        List.of("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-no-stdlib", "-no-reflect");
    Path library = RealPrograms.jars("kotlin-stdlib")[0];
    return jvm.in(folder)
        .classPath(RealPrograms.jars("kotlin.*|annotations"))
        .launch(compiler, "-cp", library, "-d", "classes", "Shapes.kt")
        .awaitExit();
  }
}
