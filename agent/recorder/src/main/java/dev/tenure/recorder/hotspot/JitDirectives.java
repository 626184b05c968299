package dev.tenure.recorder.hotspot;

import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * Keeps Tenure's own work from the optimising compiler. That would spend seconds and tens of
 * megabytes on it, while the application's methods wait their turn.
 */
public final class JitDirectives {
  private static final String[] METHODS = {
    "dev/tenure/recorder/*.*",
    "dev/tenure/format/*.*",
    "java/lang/TenureProbe.hit",
    // What JFR runs to read the tables at the head of each file.
    "jdk/jfr/internal/Metadata*.*",
    "jdk/jfr/internal/consumer/ConstantMap.*",
    // What it runs once as it starts, to make its events' classes.
    "jdk/internal/org/objectweb/asm/Frame.*",
  };

  private static final String TEXT =
      "[{match: [\"" + String.join("\", \"", METHODS) + "\"], c2: {Exclude: true}}]";

  private JitDirectives() {}

  /** Once for a JVM. Where it cannot be done, Tenure only costs more. */
  public static void add(Flags flags, Privates privates) {
    if (Internals.HAS_MODULES && flags.isTiered()) {
      try (Scratch file =
          new Scratch("tenure" + Scratch.uniqueName(), TEXT.getBytes(StandardCharsets.US_ASCII))) {
        new Commands(privates).run("Compiler.directives_add \"" + file.path() + "\"");
      } catch (IOException | ReflectiveOperationException | RuntimeException ignored) {
        // As with no folder to write to, or on a VM that has no such command.
      }
    }
  }
}
