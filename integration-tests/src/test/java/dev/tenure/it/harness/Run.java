package dev.tenure.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;

/** What a fork left behind. It worked in {@code folder}, which by default is also {@code logs}. */
public record Run(int status, String stdout, String stderr, Path folder, Path logs) {
  /** Fails unless the exit status is 0. */
  public Run succeeded() {
    assertThat(status).as("exit status of %s%n%s", this, stderr).isZero();
    return this;
  }

  /** The one recording in the working folder. */
  public Path recording() {
    File[] found = folder.toFile().listFiles((parent, name) -> name.endsWith(".tenure"));
    assertThat(found).as("recordings of %s%n%s", this, stderr).hasSize(1);
    return found[0].toPath();
  }

  /** Reads the whole recording, so keep the result rather than ask twice. */
  public Report report() {
    return Report.of(recording());
  }

  public GcLog gcLog() {
    return GcLog.in(logs);
  }

  /** Names the logs, for {@code assertThat(...).as("%s", run)}. */
  @Override
  public String toString() {
    return "the fork with logs in " + logs;
  }
}
