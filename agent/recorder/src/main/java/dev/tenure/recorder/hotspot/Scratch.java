package dev.tenure.recorder.hotspot;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * A file for the moment that the VM takes to load it. File.createTempFile would start the security
 * providers, and fix java.io.tmpdir and java.security.egd before main can set them.
 */
public final class Scratch implements AutoCloseable {
  private static String folder = ".";

  private final File file;

  Scratch(String name, byte[] content) throws IOException {
    file = new File(folder, name);
    if (!file.createNewFile()) {
      throw new IOException(file + " exists");
    }
    try (OutputStream out = new FileOutputStream(file)) {
      out.write(content);
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  static String uniqueName() {
    return Long.toHexString(System.nanoTime());
  }

  String path() {
    return file.getPath();
  }

  @Override
  public void close() throws IOException {
    // Windows keeps a library that is in use. JNA's next start deletes one that is marked so.
    boolean unused = file.delete() || new File(file + ".x").createNewFile();
  }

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
