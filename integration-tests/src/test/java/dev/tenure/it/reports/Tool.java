package dev.tenure.it.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program on the PATH that is not a JVM. One that is missing fails the test. */
record Tool(Path program) {
  static Tool named(String name) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .findFirst()
        .map(Tool::new)
        .orElseThrow(() -> new AssertionError(name + " is not on the PATH; .ci/run installs it"));
  }

  /** Works in the folder, and writes all its output to {@link #log}. */
  ProcessBuilder in(Path folder, Object... args) {
    return new ProcessBuilder(
            Stream.concat(Stream.of(program), Stream.of(args)).map(String::valueOf).toList())
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(log(folder).toFile());
  }

  /** Runs to a successful end, and gives the output. */
  String output(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.start();
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("%s ended", command.command()).isTrue();
      String output = Files.readString(log(command.directory().toPath()));
      assertThat(process.exitValue()).as(output).isZero();
      return output;
    } finally {
      process.destroyForcibly();
    }
  }

  private Path log(Path folder) {
    return folder.resolve(program.getFileName() + ".log");
  }
}
