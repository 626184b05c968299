package dev.tenure.cli;

import dev.tenure.analysis.Refusal;
import dev.tenure.cli.report.Resources;
import dev.tenure.cli.report.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "demo", description = "Runs a small program under the agent and prints its report.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DemoCommand implements Callable<Integer> {
  enum Collector {
    G1,
    Parallel,
    Serial
  }

  /** A JVM that a signal ends exits with this plus the signal's number. */
  private static final int SIGNALLED = 128;

  @ParentCommand private Main tenure;
  @Mixin private RunOutput output;

  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      defaultValue = "cache",
      description = "One of ${COMPLETION-CANDIDATES}. The default is ${DEFAULT-VALUE}.")
  private Demo demo;

  @Option(
      names = "--collector",
      paramLabel = "NAME",
      description =
          "One of ${COMPLETION-CANDIDATES}. The default is G1, or the one that a textbook demo is about.")
  private @Nullable Collector collector;

  @Option(names = "--list", description = "Say what each demo shows, and run none.")
  private boolean list;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (list) {
      Table table = new Table("ll");
      for (Demo each : Demo.values()) {
        table.row(each.toString(), each.summary);
      }
      tenure.print(table.toString());
      return 0;
    }
    try (RecordedRun run = new RecordedRun()) {
      FileName name = output.prepare(new FileName(run.scratch().resolve("demo.tenure").toString()));
      Path demos = Files.write(run.scratch().resolve("demos.jar"), Resources.bytes("demos.jar"));
      tenure.say(demo.summary);
      tenure.say(demo.watch);
      for (int i = 0; ; i++) {
        boolean last = i == demo.launches.size() - 1;
        FileName file = last ? name : new FileName(run.scratch().resolve(i + ".tenure").toString());
        Process program = run.start(command(demos, demo.launches.get(i)), file, false);
        int status = program.waitFor();
        if (status != 0 && status < SIGNALLED) {
          throw new Refusal("the demo failed with exit status " + status);
        } else if (last || status != 0) {
          output.report(file.forPid(program.pid()), tenure, tenure.out);
          return status;
        }
      }
    }
  }

  private List<String> command(Path demos, Demo.Launch launch) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:+Use" + (collector == null ? launch.collector() : collector) + "GC");
    command.addAll(launch.flags());
    command.addAll(List.of("-cp", demos.toString()));
    command.addAll(List.of(("dev.tenure.demo." + launch.program()).split(" ", -1)));
    return command;
  }
}
