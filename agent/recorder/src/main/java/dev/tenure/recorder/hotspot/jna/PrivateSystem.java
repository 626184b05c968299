package dev.tenure.recorder.hotspot.jna;

import dev.tenure.recorder.hotspot.Scratch;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for java.lang.System, so that JNA's settings neither come from nor reach the
 * application.
 */
@SuppressWarnings("restricted") // This package is in a module that has native access.
public final class PrivateSystem {
  private static final Map<String, String> PROPERTIES = new ConcurrentHashMap<>();

  static {
    // Without a path, JNA starts ldconfig to find one.
    PROPERTIES.put("jna.platform.library.path", "");
    PROPERTIES.put("jna.tmpdir", Scratch.folder());
  }

  private PrivateSystem() {}

  public static @Nullable String getProperty(String name) {
    return getProperty(name, null);
  }

  public static @Nullable String getProperty(String name, @Nullable String fallback) {
    String value = name.startsWith("jna.") ? PROPERTIES.get(name) : System.getProperty(name);
    return value == null ? fallback : value;
  }

  public static @Nullable String setProperty(String name, String value) {
    return PROPERTIES.put(name, value);
  }

  public static @Nullable String getenv(String name) {
    return System.getenv(name);
  }

  public static String lineSeparator() {
    return System.lineSeparator();
  }

  public static void arraycopy(Object from, int start, Object to, int target, int length) {
    System.arraycopy(from, start, to, target, length);
  }

  public static String mapLibraryName(String name) {
    return System.mapLibraryName(name);
  }

  public static void load(String path) {
    System.load(path);
  }

  public static void loadLibrary(String name) {
    System.loadLibrary(name);
  }
}
