package dev.tenure.it.harness;

import java.nio.file.Path;
import java.util.List;

/** The shipped jar as a command line. */
public final class Tenure {
  public static final Path JAR =
      Path.of(System.getProperty("tenure.jar", Folders.TARGET + "/../../target/tenure.jar"))
          .toAbsolutePath()
          .normalize();

  private Tenure() {}

  /** Runs {@code tenure ARGS} in the folder, to the end. */
  public static Run run(Path folder, Object... args) {
    return start(folder, args).awaitExit();
  }

  public static Fork start(Path folder, Object... args) {
    return Jvm.on(Jdk.current())
        .withoutGcLog()
        // As ./tenure starts it.
        .flags("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
        .in(folder)
        .launch(List.of("-jar", JAR.toString()), args);
  }
}
