package dev.tenure.cli;

import dev.tenure.analysis.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "run",
    customSynopsis = "tenure run [-f FILE] [--gc] -- java ...",
    description = {
      "Runs a java command under the agent, then prints the report.",
      "The program keeps stdin, stdout and the exit status. The report goes to stderr."
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RunCommand implements Callable<Integer> {
  /** Some file systems keep times only to the second. */
  private static final long CLOCK_SLACK_MILLIS = 1000;

  @ParentCommand private Main tenure;
  @Mixin private RunOutput output;

  @Option(
      names = "--gc",
      description = "Collect old as the program exits, which tells a leak from garbage.")
  private boolean collect;

  @Parameters(arity = "1..*", paramLabel = "COMMAND", description = "The command to run.")
  private List<String> command;

  @Override
  public Integer call() throws IOException, InterruptedException {
    FileName name = output.prepare(new FileName("tenure-%p.tenure"));
    long startMillis = System.currentTimeMillis();
    try (RecordedRun run = new RecordedRun()) {
      Process program = run.start(command, name, collect);
      Path recording = name.forPid(program.pid());
      int status = program.waitFor();
      boolean reported = report(recording, startMillis);
      if (status != 0) {
        // The report may have pushed the program's own message off the screen.
        tenure.say("the program exited with status " + status);
      }
      return reported || status != 0 ? status : Main.BAD_INPUT;
    }
  }

  /** Tells of a failure here, since it must not hide the program's own status. */
  private boolean report(Path recording, long startMillis) {
    // In a container every run may get the same PID, and find the file of the run before.
    if (recording.toFile().lastModified() < startMillis - CLOCK_SLACK_MILLIS) {
      tenure.say("no report: the JVM ended without making " + recording);
      return false;
    }
    try {
      output.report(recording, tenure, tenure.err);
      tenure.say("the recording is " + recording);
      return true;
    } catch (IOException | Refusal e) {
      tenure.say("no report: " + e.getMessage());
      return false;
    }
  }
}
