package dev.tenure.cli.attach;

/** What attaching will cost a JVM, told before it happens. docs/attach.md has the measurements. */
public final class Cost {
  private Cost() {}

  public static String of(Target target) {
    int feature = target.feature();
    String code =
        feature >= 21
            ? "code that uses the rewritten classes is compiled again, and the JVM prints a warning of the agent on its stderr"
            : feature > 0
                ? "this JDK discards all compiled code once, so the program is slow for some seconds"
                : "before JDK 21 all compiled code is discarded once, so the program may be slow for some seconds";
    return "attaching to %s (%s%s). Expect a few dozen pauses, typically under 100 ms each; %s"
        .formatted(
            target.pid(), target.program(), feature > 0 ? ", JDK " + target.jdk() : "", code);
  }
}
