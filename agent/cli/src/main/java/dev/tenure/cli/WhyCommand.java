package dev.tenure.cli;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.why.Answer;
import dev.tenure.analysis.why.Why;
import dev.tenure.cli.attach.Target;
import dev.tenure.cli.report.WhyReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "why",
    description = {
      "Shows what holds the objects of a finding, a site or a class.",
      "On a running JVM it takes a heap dump, after saying what that costs and asking."
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class WhyCommand implements Callable<Integer> {
  @ParentCommand private Main tenure;

  @Parameters(paramLabel = "PID|HPROF", description = "A JVM, or a heap dump, gzipped or not.")
  private String subject;

  @Mixin private WhyTargets wanted;

  @Option(names = "--top", paramLabel = "N", description = "Show this many paths to each, not 3.")
  private int top = 3;

  @Option(
      names = {"-y", "--yes"},
      description = "Take the dump without asking.")
  private boolean yes;

  @Option(names = "--keep", paramLabel = "HPROF", description = "Keep the dump in this file.")
  private @Nullable String keep;

  @Option(
      names = "--dir",
      paramLabel = "FOLDER",
      description = "Put the temporary files here, not in the system's folder for them.")
  private @Nullable Path dir;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (top < 1) {
      throw new Refusal("--top must be 1 or more");
    } else if (wanted.namesSites() && !wanted.classes.isEmpty()) {
      throw new Refusal("give either --class, or --site and --finding");
    } else if (dir != null && !(Files.isDirectory(dir) && Files.isWritable(dir))) {
      throw new Refusal(dir + ": not a folder that you can write in");
    }
    Long pid = Arguments.pid(subject);
    tenure.print(WhyReport.of(pid == null ? askFile() : askJvm(Target.of(pid)), top));
    return 0;
  }

  private List<Answer> askFile() throws IOException {
    if (wanted.namesSites() || keep != null) {
      throw new Refusal(
          "--site, --finding and --keep need a running JVM. For a dump, give --class");
    }
    try (Scratch scratch = Scratch.goneOnExit(folder())) {
      return ask(Path.of(subject), scratch);
    }
  }

  private List<Answer> askJvm(Target target) throws IOException, InterruptedException {
    Path kept = keep == null ? null : FileName.of(keep).forPid(target.pid());
    if (kept != null) {
      FileName.checkWritable(kept);
      if (Files.exists(kept)) {
        throw new Refusal(kept + ": the file exists, and a dump never replaces one");
      }
    }
    LiveDump dump = new LiveDump(tenure, target, wanted);
    // Beside the kept file, the dump has only to be renamed.
    Path folder =
        dump.reachable(
            kept == null || dir != null ? folder() : kept.toAbsolutePath().resolveSibling(""));
    dump.agree(folder, kept == null ? "it is deleted afterwards" : "it is kept as " + kept, yes);
    try (Scratch scratch = Scratch.goneOnExit(folder)) {
      Path file = scratch.path.resolve("heap.hprof");
      long startNanos = System.nanoTime();
      dump.write(file);
      tenure.say(
          "dumped %s in %s"
              .formatted(
                  Units.bytes((double) Files.size(file)),
                  Units.time((double) (System.nanoTime() - startNanos) / 1e6)));
      List<Answer> answers = ask(kept == null ? file : Files.move(file, kept), scratch);
      dump.sayUnanswered(answers);
      return answers;
    }
  }

  private Path folder() {
    return dir != null ? dir : Scratch.SYSTEM_FOLDER;
  }

  private List<Answer> ask(Path file, Scratch scratch) throws IOException {
    Progress progress = new Progress(tenure);
    try {
      return Why.ask(
          file,
          wanted.classes,
          scratch.path,
          (stage, share) -> progress.show(stage, share > 0 ? ", " + Units.percent(share) : " ..."));
    } finally {
      progress.clear();
    }
  }
}
