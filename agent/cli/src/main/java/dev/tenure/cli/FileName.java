package dev.tenure.cli;

import dev.tenure.analysis.Refusal;
import dev.tenure.format.Typed;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The name of a file to write. {@code %t} in it is the time, and {@code %p} the JVM's PID. */
record FileName(String pattern) {
  static FileName of(String typed) {
    return new FileName(Typed.fileName(typed));
  }

  /** The default name for a JVM's recording, which may not be its first. */
  static FileName unused(long pid) {
    String name = "tenure-" + pid + ".tenure";
    for (int number = 2; Files.exists(Path.of(name)); number++) {
      name = "tenure-" + pid + "-" + number + ".tenure";
    }
    return new FileName(name);
  }

  Path forPid(long pid) {
    try {
      return Path.of(Typed.withPid(pattern, pid));
    } catch (InvalidPathException e) {
      throw new Refusal(pattern + ": not a file name: " + e.getReason());
    }
  }

  /** Refuses a file that could not be made, before any time is spent on what would go in it. */
  static void checkWritable(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new Refusal(file + ": this is a folder; give the name of a file");
    } else if (!Files.isDirectory(folder)) {
      throw new Refusal(file + ": there is no folder " + folder);
    } else if (!Files.isWritable(folder)) {
      throw new Refusal(file + ": no permission to write in " + folder);
    }
  }
}
