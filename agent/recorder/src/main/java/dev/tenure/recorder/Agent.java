package dev.tenure.recorder;

import dev.tenure.recorder.control.DumpRequest;
import dev.tenure.recorder.control.Message;
import dev.tenure.recorder.hotspot.AllocationMeter;
import dev.tenure.recorder.hotspot.FilePermissions;
import dev.tenure.recorder.hotspot.Flags;
import dev.tenure.recorder.hotspot.Internals;
import dev.tenure.recorder.hotspot.JitDirectives;
import dev.tenure.recorder.hotspot.LastHook;
import dev.tenure.recorder.hotspot.Privates;
import dev.tenure.recorder.hotspot.Scratch;
import dev.tenure.recorder.instrument.Rewriting;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.jspecify.annotations.Nullable;

/** Where the launcher enters. There is one recording in a JVM at a time. */
public final class Agent {
  private static @Nullable Internals internals;
  private static @Nullable Vm vm;
  private static volatile @Nullable Session session;

  private Agent() {}

  public static void premain(String options, Instrumentation instrumentation) {
    startAndSay(options, instrumentation, false);
  }

  /** Takes a request from the command line, or plain options from any other attaching tool. */
  public static synchronized void agentmain(String argument, Instrumentation instrumentation)
      throws IOException {
    if (!argument.startsWith(Message.ARGUMENT)) {
      startAndSay(argument, instrumentation, true);
      return;
    }
    Path request = Paths.get(argument.substring(Message.ARGUMENT.length()));
    Message reply;
    try {
      reply = serve(request, instrumentation);
    } catch (Exception | LinkageError failure) {
      reply = new Message().with(Message.ERROR, Stderr.causeOf(failure));
    }
    reply.write(Message.replyTo(request));
  }

  private static synchronized void startAndSay(
      String text, Instrumentation instrumentation, boolean attached) {
    try {
      Session running = running();
      if (running != null) {
        Stderr.say("already recording to " + running.file() + ", so a second agent is ignored");
        return;
      }
      Options options = new Options(text);
      Path file = start(options, instrumentation, attached, null).file();
      if (!options.quiet) {
        Stderr.say("recording to " + file + "; read it with: tenure report " + file);
      }
    } catch (Exception | LinkageError failure) {
      Stderr.say("not recording: " + Stderr.causeOf(failure));
    }
  }

  private static Message serve(Path path, Instrumentation instrumentation)
      throws IOException, InterruptedException, ReflectiveOperationException {
    Message request = Message.read(path);
    String command = request.get(Message.COMMAND);
    Session running = running();
    Message reply = new Message().with(Message.JOINED, running != null);
    if (running == null && command.equals(Message.START)) {
      Options options = new Options(request.get(Message.OPTIONS));
      options.file = request.get(Message.FILE);
      options.quiet = true;
      running = start(options, instrumentation, true, request.is(Message.LEASED) ? path : null);
    } else if (running == null) {
      throw new UnsupportedOperationException("Tenure is not recording there");
    } else if (command.equals(Message.COLLECT)) {
      running.collect();
    } else if (command.equals(DumpRequest.COMMAND)) {
      running.dump(DumpRequest.of(request));
    } else if (command.equals(Message.STOP)) {
      running.stop();
    } else if (!command.equals(Message.START)) {
      throw new UnsupportedOperationException(
          "the Tenure in that JVM does not know '" + command + "'");
    }
    return reply.with(Message.FILE, running.file().toAbsolutePath());
  }

  private static @Nullable Session running() throws InterruptedException {
    if (session != null && session.awaitIfEnding()) {
      session = null;
    }
    return session;
  }

  private static Session start(
      Options options, Instrumentation instrumentation, boolean attached, @Nullable Path lease)
      throws IOException, InterruptedException, ReflectiveOperationException {
    if (internals == null) {
      if (!attached) {
        FilePermissions.initialiseAlone();
      }
      Internals opened = new Internals(instrumentation);
      opened.defineProbe();
      internals = opened;
      LastHook.register(opened, Agent::exit);
    }
    Rewriting fresh = null;
    try {
      if (vm == null) {
        Scratch.choose(Options.expand(options.file, internals.pid()));
        AllocationMeter meter = new AllocationMeter();
        Flags flags = new Flags();
        JitDirectives.add(flags, new Privates(instrumentation));
        fresh = new Rewriting(instrumentation, meter, flags, Stderr::say);
        if (!attached) {
          fresh.startAside();
        }
        vm = new Vm(instrumentation, internals, meter, flags, fresh);
        Rehearsal.run(vm);
      }
      Session started = Session.start(vm, options, attached, lease);
      session = started;
      return started;
    } catch (Exception | Error failure) {
      if (fresh != null) {
        fresh.abandon();
      }
      throw failure;
    }
  }

  private static void exit() {
    Session last = session;
    if (last != null) {
      last.exit();
    }
  }
}
