package dev.tenure.recorder.hotspot;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import dev.tenure.recorder.hotspot.jna.PrivateSystem;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/**
 * Loads JNA's native library. JNA would unpack it with File.createTempFile, which starts the
 * security providers and fixes java.io.tmpdir and java.security.egd before main can set them.
 */
final class JnaLibrary {
  private JnaLibrary() {}

  /** Returns the size of a pointer. */
  static int load() {
    if (Boolean.getBoolean("jna.nounpack")) {
      return Native.POINTER_SIZE;
    }
    String name = "jna" + Long.toHexString(System.nanoTime());
    File file = new File(PrivateSystem.getProperty("jna.tmpdir"), fileName(name));
    try {
      if (!file.createNewFile()) {
        throw new IOException(file + " exists");
      }
      try {
        unpack(file);
        PrivateSystem.setProperty("jna.boot.library.path", file.getParent());
        PrivateSystem.setProperty("jna.boot.library.name", name);
        return Native.POINTER_SIZE;
      } finally {
        // Windows keeps a library that is in use. JNA's next start deletes one that is marked so.
        boolean unused = file.delete() || new File(file + ".x").createNewFile();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          new IOException("JNA cannot be unpacked in " + file.getParent() + ": " + e.getMessage()));
    }
  }

  private static void unpack(File file) throws IOException {
    String resource = "com/sun/jna/" + Platform.RESOURCE_PREFIX + "/" + fileName("jnidispatch");
    try (OutputStream out = new FileOutputStream(file)) {
      out.write(OwnFiles.read(resource));
    }
  }

  private static String fileName(String library) {
    return System.mapLibraryName(library).replace(".dylib", ".jnilib");
  }
}
