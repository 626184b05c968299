package dev.tenure.recorder.hotspot;

import com.sun.jna.JNIEnv;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.SymbolProvider;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Three JNI functions, called from Java. They are mapped directly, since JNA's Function.invoke
 * would turn an array argument into a pointer to its contents.
 */
final class Jni {
  /** The base that any address is an offset from. */
  static final Pointer MEMORY = new Pointer(0);

  private Jni() {}

  static native long newWeakGlobalRef(JNIEnv env, Object object);

  static native void deleteWeakGlobalRef(JNIEnv env, long handle);

  static native @Nullable Object newLocalRef(JNIEnv env, long handle);

  static void link() {
    if (JnaLibrary.load() != Long.BYTES) {
      throw new UnsupportedOperationException("this is not a 64-bit JVM");
    }
    register(Identity.class, new HashMap<>());

    // As the JNI specification fixes them.
    Map<String, Integer> places = new HashMap<>();
    places.put("newLocalRef", 25);
    places.put("newWeakGlobalRef", 226);
    places.put("deleteWeakGlobalRef", 227);
    bind(Jni.class, functions(), places);
  }

  /** The address of JNI's table of functions. */
  static long functions() {
    return MEMORY.getLong(Identity.memset(JNIEnv.CURRENT, 0, 0));
  }

  /** Links each native method of a class to the function at its place in a table. */
  static void bind(Class<?> type, long table, Map<String, Integer> places) {
    Map<String, Object> options = new HashMap<>();
    options.put(Library.OPTION_SYMBOL_PROVIDER, new FunctionTable(table, places));
    register(type, options);
  }

  /**
   * The functions are the process's own and outlive this. Closing lets JNA's cleaner thread end.
   */
  static void register(Class<?> type, Map<String, Object> options) {
    options.put(Library.OPTION_ALLOW_OBJECTS, true);
    try (NativeLibrary process = NativeLibrary.getProcess(options)) {
      Native.register(type, process);
    }
  }

  /** Any C function that returns its first argument reveals the JNIEnv's address. */
  private static final class Identity {
    static native long memset(JNIEnv env, int value, long count);
  }

  private static final class FunctionTable implements SymbolProvider {
    private final long address;
    private final Map<String, Integer> places;

    FunctionTable(long address, Map<String, Integer> places) {
      this.places = places;
      this.address = address;
    }

    @Override
    public long getSymbolAddress(long library, String name, SymbolProvider parent) {
      return MEMORY.getLong(
          address + (long) Long.BYTES * Objects.requireNonNull(places.get(name), name));
    }
  }
}
