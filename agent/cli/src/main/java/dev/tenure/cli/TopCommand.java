package dev.tenure.cli;

import dev.tenure.cli.attach.AgentLink.Recording;
import dev.tenure.cli.attach.Target;
import dev.tenure.cli.live.PlainView;
import dev.tenure.cli.live.ScreenView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "top",
    description = {
      "Shows generations, pauses, ages and the sites that are surviving now.",
      "A JVM that is not recording records until you quit. A pipe gets a line a second."
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TopCommand implements Callable<Integer> {
  @ParentCommand private Main tenure;

  @Parameters(paramLabel = "PID|FILE", description = "A JVM, or a recording.")
  private String subject;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Long pid = Arguments.pid(subject);
    if (pid == null) {
      show(Path.of(subject));
      return 0;
    }
    Target target = Target.of(pid);
    try (Attachment jvm = new Attachment(tenure, target)) {
      Recording recording = jvm.start(jvm.link.scratchFile(), "", true);
      if (!recording.joined()) {
        // Also on Ctrl-C or a closed terminal. The lease then ends the recording.
        recording.file().toFile().deleteOnExit();
      }
      show(recording.file());
      jvm.finish(recording);
    }
    return 0;
  }

  private void show(Path recording) throws IOException {
    Optional<ScreenView> screen = ScreenView.open();
    if (screen.isPresent()) {
      screen.get().show(recording);
    } else {
      new PlainView(tenure.out).show(recording);
    }
  }
}
