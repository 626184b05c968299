package dev.tenure.it.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.monitoring.runtime.instrumentation.Sampler;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A way to run a workload. */
enum Contender {
  NONE("no agent", null),
  CONTROL("no agent again", null),
  TENURE("Tenure", "profile.tenure"),
  JFR("JFR `profile`", "profile.jfr"),
  ASYNC("async-profiler `alloc,live`", "profile.collapsed"),
  INSTRUMENTER("allocation-instrumenter", null);

  final String title;
  private final String output;

  Contender(String title, String output) {
    this.title = title;
    this.output = output;
  }

  Jvm configure(Jvm jvm, List<String> agentOptions) {
    return switch (this) {
      case NONE, CONTROL -> jvm;
      case TENURE ->
          jvm.agent(
              Stream.concat(Stream.of("file=" + output), agentOptions.stream())
                  .toArray(String[]::new));
      // With no sampler, which is the least that it can cost.
      case INSTRUMENTER -> jvm.flags("-javaagent:" + Jvm.locationOf(Sampler.class));
      case JFR ->
          jvm.flags(
              "-Xlog:jfr+startup=off",
              "-XX:StartFlightRecording=settings=profile,filename=" + output);
      case ASYNC -> jvm.flags("-agentpath:" + asyncProfiler() + "=start,alloc,live,file=" + output);
    };
  }

  /** A profiler that failed to start would otherwise look cheap. */
  void checkThatItRan(Run run) {
    run.succeeded();
    if (this == ASYNC) {
      // It writes nothing where no sampled object is alive at the end.
      assertThat(outputOf(run)).as("output of %s", run).exists();
    } else if (output != null) {
      assertThat(outputOf(run)).as("output of %s", run).isNotEmptyFile();
    }
  }

  Path outputOf(Run run) {
    return run.folder().resolve(output);
  }

  private static Path asyncProfiler() {
    String cpu = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64";
    String platform = System.getProperty("os.name").startsWith("Mac") ? "macos" : "linux-" + cpu;
    Path library = Folders.create("async-profiler").resolve("libasyncProfiler.so");
    try (InputStream packed =
        Contender.class.getResourceAsStream("/" + platform + "/" + library.getFileName())) {
      Files.copy(packed, library);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return library;
  }
}
