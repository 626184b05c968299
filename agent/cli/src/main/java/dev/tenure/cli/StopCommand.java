package dev.tenure.cli;

import dev.tenure.analysis.Refusal;
import dev.tenure.cli.attach.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "stop", description = "Ends the recording in a running JVM, and prints the report.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class StopCommand implements Callable<Integer> {
  @ParentCommand private Main tenure;

  @Parameters(
      paramLabel = "PID",
      converter = Arguments.Pid.class,
      description = "The JVM, as `tenure list` shows it.")
  private long pid;

  @Mixin private RunOutput output;

  @Option(names = "--gc", description = Attachment.GC_HELP)
  private boolean collect;

  @Override
  public Integer call() throws IOException {
    Target target = Target.of(pid);
    if (!target.isRecording()) {
      throw new Refusal("Tenure is not recording in JVM " + pid);
    }
    Path wanted = output.prepare(FileName.unused(pid), pid).forPid(pid);
    try (Attachment jvm = new Attachment(tenure, target)) {
      if (collect) {
        jvm.collect();
      }
      Path file = jvm.link.stop();
      if (output.namesRecording() || jvm.link.isParked(file)) {
        file = jvm.fetch(file, wanted);
      }
      output.report(file, tenure, tenure.out);
      tenure.say("stopped. The recording is " + file);
    }
    return 0;
  }
}
