package dev.tenure.cli;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Scope;
import dev.tenure.format.Typed;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads a recording. */
final class ScopeOptions {
  @Option(
      names = "--from",
      paramLabel = "TIME",
      description = "Leave out what came before this, as in 30s or 2m from the start.")
  private Duration from = Duration.ZERO;

  @Option(names = "--to", paramLabel = "TIME", description = "Leave out what came after this.")
  private @Nullable Duration to;

  @Option(
      names = "--app",
      split = ",",
      paramLabel = "PACKAGE",
      description = "Blame the innermost frame in this package, not the library that it calls.")
  private List<String> apps = List.of();

  Profile read(Path recording) throws IOException {
    if (to != null && to.compareTo(from) <= 0) {
      throw new Refusal("--to must be later than --from");
    }
    List<String> packages = apps.stream().map(Typed::packageName).toList();
    return Profile.read(
        recording,
        new Scope(from.toMillis(), to == null ? Long.MAX_VALUE : to.toMillis(), packages));
  }
}
