package dev.tenure.recorder.hotspot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Where JNA's native library is unpacked, for the moment that it takes to load. */
public final class Scratch {
  private static String folder = ".";

  private Scratch() {}

  /** A container may have no folder to write to but the one that it was given for recordings. */
  public static void choose(Path recording) {
    // Where /tmp may not hold programs, the user's setting for JNA is the one that works.
    Path usual = Paths.get(System.getProperty("jna.tmpdir", System.getProperty("java.io.tmpdir")));
    Path beside = recording.toAbsolutePath().getParent();
    folder = (isUsable(usual) || beside == null || !isUsable(beside) ? usual : beside).toString();
  }

  private static boolean isUsable(Path path) {
    return Files.isDirectory(path) && Files.isWritable(path) && path.toFile().getUsableSpace() > 0;
  }

  public static String folder() {
    return folder;
  }
}
