package dev.tenure.cli.attach;

import static java.nio.file.StandardOpenOption.WRITE;

import dev.tenure.analysis.Refusal;
import dev.tenure.recorder.control.DumpRequest;
import dev.tenure.recorder.control.Message;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Map;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.jspecify.annotations.Nullable;

/** Sends requests to the agent in a JVM, loading it there if need be. */
public final class AgentLink implements AutoCloseable {
  /** A recording under way, as it is found from here. */
  public record Recording(Path file, boolean joined) {}

  private final Target target;
  private final Mailbox mailbox;
  private final Path jar;
  private @Nullable FileChannel lease;

  /** Throws a {@link Refusal}, and leaves the JVM untouched, if it cannot be reached. */
  public AgentLink(Target target, Path ownJar) throws IOException {
    Reachability.check(target);
    this.target = target;
    mailbox = new Mailbox(target);
    jar = mailbox.offer(ownJar);
  }

  /**
   * Starts recording, or joins the recording that is running. A leased one lasts until this link is
   * closed or this process ends. Where the JVM cannot see the file's folder, it records elsewhere.
   */
  public Recording start(Path file, String options, boolean leased) throws IOException {
    Path absolute = file.toAbsolutePath().normalize();
    Message reply =
        send(
            new Message()
                .with(Message.COMMAND, Message.START)
                .with(
                    Message.FILE,
                    target.sharesFolderOf(absolute) ? absolute : mailbox.inJvm(absolute))
                .with(Message.OPTIONS, options)
                .with(Message.LEASED, leased));
    return new Recording(fileOf(reply), reply.is(Message.JOINED));
  }

  /** A name for a recording that nobody will keep. */
  public Path scratchFile() {
    return mailbox.inJvm(Path.of("top-" + target.pid() + ".tenure"));
  }

  public void collect() throws IOException {
    send(new Message().with(Message.COMMAND, Message.COLLECT));
  }

  /** Dumps the heap, with the followed objects of each subject's stacks marked. */
  public void dump(Path inJvm, Map<String, BitSet> subjects) throws IOException {
    send(new DumpRequest(inJvm.toString(), subjects).toMessage());
  }

  /** Returns the finished recording. */
  public Path stop() throws IOException {
    return fileOf(send(new Message().with(Message.COMMAND, Message.STOP)));
  }

  /**
   * Whether a recording lies in Tenure's own folder, only because the JVM could not see another.
   */
  public boolean isParked(Path recording) throws IOException {
    return target.fromHere(mailbox.inJvm(recording)).equals(recording);
  }

  private Path fileOf(Message reply) throws IOException {
    return target.fromHere(Path.of(reply.get(Message.FILE)));
  }

  private Message send(Message message) throws IOException {
    Path request = mailbox.newFile("request-");
    Path replyFile = Files.move(mailbox.newFile("reply-"), Message.replyTo(request));
    try {
      message.write(request);
      if (message.is(Message.LEASED)) {
        lease = FileChannel.open(request, WRITE);
        lease.lock();
      }
      String trouble = load(Message.ARGUMENT + mailbox.inJvm(request));
      Message reply = Message.read(replyFile);
      if (reply.isEmpty()) {
        throw new Refusal(explain(trouble));
      } else if (!reply.get(Message.ERROR).isEmpty()) {
        throw new Refusal("JVM %d: %s".formatted(target.pid(), reply.get(Message.ERROR)));
      }
      return reply;
    } finally {
      Files.deleteIfExists(request);
      Files.deleteIfExists(replyFile);
    }
  }

  /** Returns what the attach mechanism complained of, which it may do even when all went well. */
  private String load(String argument) {
    try {
      ByteBuddyAgent.attach(jar.toFile(), Long.toString(target.pid()), argument);
      return "";
    } catch (IllegalStateException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      return String.valueOf(cause.getMessage());
    }
  }

  private String explain(String trouble) {
    long pid = target.pid();
    if (trouble.contains("EnableDynamicAgentLoading")) {
      return Reachability.restartWithout(pid, "-XX:-EnableDynamicAgentLoading");
    } else if (ProcessHandle.of(pid).isEmpty()) {
      return "JVM %d ended before the agent answered".formatted(pid);
    } else if (trouble.contains("java.instrument")
        || trouble.matches(
            "(?s).*(libinstrument|instrument was not loaded|load agent library).*")) {
      return "JVM %d has no module java.instrument, so it can run no agent".formatted(pid);
    }
    return "the agent in JVM %d did not answer%s. That JVM's stderr may say more. If it is in a container, run tenure there, as with nsenter -t %d -m -p"
        .formatted(pid, trouble.isEmpty() ? "" : " (" + trouble + ")", pid);
  }

  /** Ends a leased recording, within a moment. */
  public void release() throws IOException {
    if (lease != null) {
      lease.close();
    }
  }

  @Override
  public void close() throws IOException {
    release();
  }
}
