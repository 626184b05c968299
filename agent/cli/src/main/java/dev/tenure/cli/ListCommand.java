package dev.tenure.cli;

import dev.tenure.analysis.Units;
import dev.tenure.cli.attach.Target;
import dev.tenure.cli.report.Table;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(name = "list", description = "Lists your JVMs, without touching them.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ListCommand implements Callable<Integer> {
  private static final String UNKNOWN = "?";

  @ParentCommand private Main tenure;

  @Override
  public Integer call() throws IOException {
    List<Target> jvms = Target.all();
    if (jvms.isEmpty()) {
      tenure.say("you have no other JVM running");
      return 0;
    }
    Table table =
        new Table("rllrrll")
            .row("PID", "JDK", "collector", "heap used", "committed", "Tenure", "program");
    for (Target jvm : jvms) {
      try {
        table.row(
            Long.toString(jvm.pid()),
            known(jvm.jdk()),
            known(jvm.collector()),
            heap(jvm, "used"),
            heap(jvm, "capacity"),
            jvm.isRecording() ? "recording" : "-",
            jvm.program());
      } catch (IOException endedMeanwhile) {
        // Then it is not one to list.
      }
    }
    tenure.print(table.toString());
    return 0;
  }

  private static String known(String text) {
    return text.isEmpty() ? UNKNOWN : text;
  }

  private static String heap(Target jvm, String counter) {
    return jvm.heapBytes("capacity") == 0 ? UNKNOWN : Units.bytes((double) jvm.heapBytes(counter));
  }
}
