package dev.tenure.recorder.hotspot;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import dev.tenure.recorder.hotspot.jna.PrivateSystem;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Loads JNA's native library from a {@link Scratch} file, where JNA would make a temporary one. */
final class JnaLibrary {
  private JnaLibrary() {}

  /** Returns the size of a pointer. */
  @SuppressWarnings("try") // The file has only to be there.
  static int load() {
    if (Boolean.getBoolean("jna.nounpack")) {
      return Native.POINTER_SIZE;
    }
    String name = "jna" + Scratch.uniqueName();
    String resource = "com/sun/jna/" + Platform.RESOURCE_PREFIX + "/" + fileName("jnidispatch");
    try (Scratch unused = new Scratch(fileName(name), OwnFiles.read(resource))) {
      PrivateSystem.setProperty("jna.boot.library.path", Scratch.folder());
      PrivateSystem.setProperty("jna.boot.library.name", name);
      return Native.POINTER_SIZE;
    } catch (IOException e) {
      throw new UncheckedIOException(
          new IOException("JNA cannot be unpacked in " + Scratch.folder() + ": " + e.getMessage()));
    }
  }

  private static String fileName(String library) {
    return System.mapLibraryName(library).replace(".dylib", ".jnilib");
  }
}
