package dev.tenure.cli.attach;

import dev.tenure.analysis.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Refuses a JVM that attaching would harm or hang on. The handshake sends SIGQUIT, which ends a
 * process that does not handle it, and makes one with attach disabled dump its threads to stdout.
 */
final class Reachability {
  private Reachability() {}

  static void check(Target target) throws IOException {
    checkListener(target);
    if (isSet(flagsOf(target), "-", "EnableDynamicAgentLoading")) {
      throw new Refusal(restartWithout(target.pid(), "-XX:-EnableDynamicAgentLoading"));
    }
  }

  /** For a command that loads no agent. */
  static void checkListener(Target target) throws IOException {
    Proc proc = target.proc;
    long pid = target.pid();
    List<String> flags = flagsOf(target);
    List<String> threads = proc.threadNames();
    if (proc.state().equalsIgnoreCase("T")) {
      throw new Refusal(
          "process %d is stopped: resume it first, with kill -CONT %d".formatted(pid, pid));
    } else if (isSet(flags, "+", "DisableAttachMechanism")
        || target.counters.text("sun.rt.jvmCapabilities").startsWith("0")) {
      throw new Refusal(restartWithout(pid, "-XX:+DisableAttachMechanism"));
    } else if (Files.exists(proc.resolve(Path.of("/tmp/.java_pid" + proc.innerPid())))
        && threads.contains("Attach Listener")) {
      return;
    }
    boolean listened = threads.contains("Attach Listener");
    // Only from JDK 11 does a signal make a JVM open its socket again.
    if (listened && (!proc.handlesQuit() || target.feature() == 8)) {
      throw new Refusal(
          ("JVM %d has lost its attach socket, /tmp/.java_pid%s, and under -Xrs or JDK 8 cannot"
                  + " make another. Restart it, and keep cleaners of /tmp off that file")
              .formatted(pid, proc.innerPid()));
    } else if (!proc.handlesQuit() || isStarting(target, threads)) {
      throw new Refusal(stillStarting(pid));
    }
  }

  private static boolean isStarting(Target target, List<String> threads) {
    if (!target.jdk().isEmpty()) {
      return target.counters.get("sun.rt.createVmEndTime") <= 0;
    }
    // Early builds of JDK 8 name no thread, and there the number of threads has to do.
    return !threads.contains("Signal Dispatch")
        && (threads.contains("VM Thread") || threads.size() < 8);
  }

  static String stillStarting(long pid) {
    return "JVM %d is still starting: try again in a moment".formatted(pid);
  }

  static String restartWithout(long pid, String flag) {
    return "JVM %d does not let agents attach: restart it without %s, or with -javaagent"
        .formatted(pid, flag);
  }

  /** In the order in which the JVM applies them. */
  private static List<String> flagsOf(Target target) throws IOException {
    List<String> flags = new ArrayList<>(target.proc.variable("JAVA_TOOL_OPTIONS"));
    flags.addAll(target.proc.variable("JDK_JAVA_OPTIONS"));
    flags.addAll(target.proc.commandLine());
    flags.addAll(target.proc.variable("_JAVA_OPTIONS"));
    for (String flag : List.copyOf(flags)) {
      if (flag.matches("(@|-XX:VMOptionsFile=).+")) {
        flags.addAll(flags.indexOf(flag), target.proc.wordsOf(flag.replaceFirst("@|[^=]*=", "")));
      }
    }
    flags.addAll(List.of(target.counters.text("java.rt.vmArgs").split(" ")));
    return flags;
  }

  private static boolean isSet(List<String> flags, String sign, String name) {
    String last =
        flags.stream().filter(flag -> flag.matches("-XX:[+-]" + name)).reduce("", (a, b) -> b);
    return last.equals("-XX:" + sign + name);
  }
}
