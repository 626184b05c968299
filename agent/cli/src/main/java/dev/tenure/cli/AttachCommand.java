package dev.tenure.cli;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Units;
import dev.tenure.cli.attach.AgentLink.Recording;
import dev.tenure.cli.attach.Target;
import dev.tenure.cli.live.Tail;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "attach",
    description = {
      "Records a running JVM, prints the report, and switches off again.",
      "Ctrl-C ends early with the report so far."
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class AttachCommand implements Callable<Integer> {
  private static final Duration DEFAULT_DURATION = Duration.ofSeconds(30);
  private static final long STEP_MILLIS = 200;

  /** A recording that goes on is written once a second. */
  private static final long FLUSH_MILLIS = 1300;

  @ParentCommand private Main tenure;

  @Parameters(
      index = "0",
      paramLabel = "PID",
      converter = Arguments.Pid.class,
      description = "The JVM, as `tenure list` shows it.")
  private long pid;

  @Parameters(
      index = "1..*",
      paramLabel = "OPTION",
      description = "Options of the agent, such as retire=off.")
  private List<String> options = List.of();

  @Option(
      names = {"-d", "--duration"},
      paramLabel = "TIME",
      description = "How long to record. The default is 30s.")
  private @Nullable Duration duration;

  @Mixin private RunOutput output;

  @Option(
      names = "--include",
      split = ",",
      paramLabel = "PACKAGE",
      description = "Rewrite this package too, even if little is seen to be allocated there.")
  private List<String> includes = List.of();

  @Option(names = "--gc", description = Attachment.GC_HELP)
  private boolean collect;

  @Option(
      names = {"-b", "--background"},
      description = "Leave it recording, until `tenure stop PID`.")
  private boolean background;

  @Override
  public Integer call() throws IOException, InterruptedException {
    refuseContradictions();
    Target target = Target.of(pid);
    Path wanted = output.prepare(FileName.unused(pid), pid).forPid(pid);
    List<String> agentOptions = new ArrayList<>(options);
    includes.forEach(name -> agentOptions.add("include=" + name));
    CountDownLatch interrupted = new CountDownLatch(1);
    try (Attachment jvm = new Attachment(tenure, target)) {
      Object usual = Signals.register("INT", interrupted::countDown);
      Recording recording = jvm.start(wanted, String.join(",", agentOptions), !background);
      if (background) {
        tenure.say(
            "recording to %s. Watch with: tenure top %d. End with: tenure stop %d"
                .formatted(recording.file(), pid, pid));
        return 0;
      }
      boolean alive = await(recording, interrupted);
      Signals.unregister("INT", usual);
      if (alive && collect) {
        jvm.collect();
      }
      if (alive && recording.joined()) {
        Thread.sleep(FLUSH_MILLIS);
      }
      jvm.finish(recording);
      Path file =
          recording.joined() && !output.namesRecording()
              ? recording.file()
              : jvm.fetch(recording.file(), wanted);
      output.report(file, tenure, tenure.out);
      tenure.say(
          "the recording is "
              + file
              + (alive && recording.joined() ? ". It goes on until: tenure stop " + pid : ""));
    }
    return 0;
  }

  private void refuseContradictions() {
    if (background && (duration != null || collect || output.namesReport())) {
      throw new Refusal(
          "--background records until `tenure stop`, so -d, --gc and a report's file do not go with it."
              + " Give the last two to `tenure stop`");
    } else if (duration != null && duration.isZero()) {
      throw new Refusal("-d must be longer than 0");
    } else if (options.stream()
        .anyMatch(option -> option.matches("(?i)(.*,)?\\s*(file|report)\\s*=.*"))) {
      throw new Refusal("name the file with -f, which takes it from this folder");
    }
  }

  /** Returns false if the recording ended by itself, as it does when the JVM exits. */
  private boolean await(Recording recording, CountDownLatch interrupted)
      throws IOException, InterruptedException {
    long millis = (duration == null ? DEFAULT_DURATION : duration).toMillis();
    Progress progress = new Progress(tenure);
    long start = System.nanoTime();
    try {
      for (long left = millis; left > 0; left = millis - (System.nanoTime() - start) / 1_000_000) {
        progress.show(
            "recording for " + Units.time((double) millis) + "; Ctrl-C ends early",
            " (" + (left + 999) / 1000 + " s left)");
        if (interrupted.await(Math.min(left, STEP_MILLIS), TimeUnit.MILLISECONDS)) {
          break;
        } else if (!Tail.isBeingWritten(recording.file())) {
          progress.clear();
          tenure.say("the recording ended early: the JVM exited, or Tenure was stopped in it");
          return false;
        }
      }
      return true;
    } finally {
      progress.clear();
    }
  }
}
