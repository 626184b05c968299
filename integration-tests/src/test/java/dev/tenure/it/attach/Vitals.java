package dev.tenure.it.attach;

import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a JVM holds, by its own account and the system's. */
public record Vitals(
    List<String> threads, int descriptors, long weakHandles, long metaspaceKilobytes) {
  /** These come and go with the load. */
  private static final Pattern PASSING =
      Pattern.compile("C[12] CompilerThread.*|GC Thread.*|G1 .*|JNA Cleaner");

  public static Vitals of(Jdk jdk, Fork jvm) {
    // Unreachable objects may hold descriptors and handles until they are collected.
    jcmd(jdk, jvm, "GC.run");
    String dump = jcmd(jdk, jvm, "Thread.print");
    List<String> threads =
        Pattern.compile("(?m)^\"([^\"]*)\"")
            .matcher(dump)
            .results()
            .map(name -> name.group(1))
            .filter(PASSING.asMatchPredicate().negate())
            .sorted()
            .toList();
    return new Vitals(
        threads,
        Objects.requireNonNull(new File("/proc/" + jvm.pid() + "/fd").list()).length,
        number(dump, "weak refs: (\\d+)"),
        number(
            jcmd(jdk, jvm, "VM.metaspace scale=KB"),
            "Both:.*?(\\d+)[.,]\\d+ KB \\( *>?\\d+%\\) used"));
  }

  private static String jcmd(Jdk jdk, Fork jvm, String command) {
    return Fork.start(jvm.folder(), jdk.home().resolve("bin/jcmd"), jvm.pid(), command)
        .awaitExit()
        .succeeded()
        .stdout();
  }

  private static long number(String text, String pattern) {
    Matcher found = Pattern.compile(pattern).matcher(text);
    if (!found.find()) {
      throw new AssertionError("no " + pattern + " in " + text);
    }
    return Long.parseLong(found.group(1));
  }
}
