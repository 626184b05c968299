package dev.tenure.recorder;

import dev.tenure.recorder.hotspot.Internals;
import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/** Where the launcher enters. There is one recording in a JVM at a time. */
public final class Agent {
  private static @Nullable Session session;
  private static @Nullable Vm vm;

  private Agent() {}

  public static synchronized void premain(String text, Instrumentation instrumentation) {
    if (session != null) {
      Stderr.say("already recording to " + session.file() + ", so a second agent is ignored");
      return;
    }
    try {
      Options options = new Options(text);
      if (vm == null) {
        Internals internals = new Internals(instrumentation);
        internals.defineProbe();
        vm = new Vm(instrumentation, internals);
      }
      session = Session.start(vm, options);
      if (!options.quiet) {
        Stderr.say(
            "recording to " + session.file() + "; read it with: tenure report " + session.file());
      }
    } catch (Exception | LinkageError failure) {
      Stderr.say("not recording: " + Stderr.causeOf(failure));
    }
  }
}
