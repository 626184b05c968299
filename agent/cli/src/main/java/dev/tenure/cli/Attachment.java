package dev.tenure.cli;

import dev.tenure.analysis.Refusal;
import dev.tenure.cli.attach.AgentLink;
import dev.tenure.cli.attach.AgentLink.Recording;
import dev.tenure.cli.attach.Cost;
import dev.tenure.cli.attach.Target;
import dev.tenure.cli.live.Tail;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** One command's dealings with a running JVM, and what it tells the user of them. */
final class Attachment implements AutoCloseable {
  static final String GC_HELP =
      "Ask for a full collection before the end, so that old objects are examined. It pauses the JVM.";

  private static final long END_WAIT_NANOS = 15_000_000_000L;
  private static final long POLL_MILLIS = 20;

  final AgentLink link;
  private final Main tenure;
  private final Target target;

  Attachment(Main tenure, Target target) throws IOException {
    this.tenure = tenure;
    this.target = target;
    link = new AgentLink(target, RecordedRun.ownJar());
  }

  Recording start(Path file, String options, boolean leased) throws IOException {
    Progress progress = new Progress(tenure);
    if (!target.isRecording()) {
      tenure.say(Cost.of(target));
      progress.show("finding and rewriting the classes that allocate", " ...");
    }
    Recording recording;
    try {
      recording = link.start(file, options, leased);
    } finally {
      progress.clear();
    }
    if (recording.joined()) {
      tenure.say(
          "joined the running recording, "
              + recording.file()
              + (options.isEmpty() ? "" : ", whose options stand"));
    }
    return recording;
  }

  /** Ends a recording that this command started, and waits until the agent has let go of all. */
  void finish(Recording recording) throws IOException, InterruptedException {
    link.release();
    long start = System.nanoTime();
    while (!recording.joined() && Tail.isBeingWritten(recording.file())) {
      if (System.nanoTime() - start > END_WAIT_NANOS) {
        tenure.say(
            "JVM "
                + target.pid()
                + " has not finished the recording yet, and will when it next runs");
        return;
      }
      Thread.sleep(POLL_MILLIS);
    }
  }

  /**
   * Brings a recording from where the JVM wrote it. One that goes on, or is not Tenure's to move,
   * is copied.
   */
  Path fetch(Path recording, Path wanted) throws IOException {
    if (Files.exists(wanted) && Files.isSameFile(recording, wanted)) {
      return wanted;
    } else if (Files.exists(wanted) && Files.size(wanted) > 0) {
      throw new Refusal(wanted + " exists, so the recording stays at " + recording);
    }
    return link.isParked(recording) && !Tail.isBeingWritten(recording)
        ? Files.move(recording, wanted, StandardCopyOption.REPLACE_EXISTING)
        : Files.copy(recording, wanted, StandardCopyOption.REPLACE_EXISTING);
  }

  /** Asks for a collection. A refusal does not cost the recording. */
  void collect() throws IOException {
    try {
      link.collect();
    } catch (Refusal e) {
      tenure.say("no collection: " + e.getMessage());
    }
  }

  @Override
  public void close() throws IOException {
    link.close();
  }
}
