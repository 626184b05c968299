package dev.tenure.it.reports;

import dev.tenure.it.harness.Fork;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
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

  Fork start(Path folder, Object... args) {
    return Fork.start(folder, Stream.concat(Stream.of(program), Stream.of(args)).toArray());
  }

  /** Runs to a successful end, and gives its stdout. */
  String output(Path folder, Object... args) {
    return start(folder, args).awaitExit().succeeded().stdout();
  }
}
