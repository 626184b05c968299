package dev.tenure.it.portable;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Defines its own copy of one small class. A tool that calls any of its methods ends the program.
 */
public final class PluginLoader extends ClassLoader {
  /** The class that each loader defines. */
  public static final class Plugin {}

  public static final byte[] CLASS_FILE = classFile();

  private final Class<?> plugin;

  public PluginLoader(@Nullable ClassLoader parent) {
    super(parent);
    plugin = defineClass(Plugin.class.getName(), CLASS_FILE, 0, CLASS_FILE.length);
  }

  private static byte[] classFile() {
    try (InputStream in =
        Objects.requireNonNull(Plugin.class.getResourceAsStream("PluginLoader$Plugin.class"))) {
      byte[] bytes = new byte[in.available()];
      new DataInputStream(in).readFully(bytes);
      return bytes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Class<?> plugin() {
    return plugin;
  }

  @Override
  public String toString() {
    return String.valueOf(called());
  }

  @Override
  public int hashCode() {
    return called();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return called() == 0;
  }

  private static int called() {
    Runtime.getRuntime().halt(99);
    return 0;
  }
}
