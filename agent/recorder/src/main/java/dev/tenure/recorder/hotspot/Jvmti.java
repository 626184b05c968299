package dev.tenure.recorder.hotspot;

import com.sun.jna.JNIEnv;
import com.sun.jna.Native;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What only the VM's tool interface can tell. For one thread at a time. */
public final class Jvmti {
  private static final int VERSION_1_2 = 0x30010200;
  private static final int ENABLE = 1;
  private static final int FIRST_EVENT = 50;
  private static final int RESOURCE_EXHAUSTED = 80;
  private static final int WRONG_PHASE = 112;

  /**
   * Places in the function table, which counts from zero where the specification counts from one.
   */
  private static final int SET_LOCAL_STORAGE = 147;

  private static @Nullable Jvmti instance;

  /** Room for the table of callbacks, and then for the results of calls. It is never freed. */
  private final long scratch = Native.malloc(256);

  private final long env;

  private Jvmti() {
    Jni.bind(Entry.class, Jni.functions(), Collections.singletonMap("getJavaVm", 219));
    check(Entry.getJavaVm(JNIEnv.CURRENT, scratch));
    long vm = result(0);
    Jni.bind(Invocation.class, Jni.MEMORY.getLong(vm), Collections.singletonMap("getEnv", 6));
    check(Invocation.getEnv(vm, scratch, VERSION_1_2));
    env = result(0);
    Jni.bind(Calls.class, Jni.MEMORY.getLong(env), Calls.places());
    listenForExhaustion();
  }

  /** One for the life of the JVM. Takes {@link Handles} as proof that JNA is loaded. */
  public static synchronized Jvmti open(Handles unused, Privates privates)
      throws ReflectiveOperationException {
    if (instance == null) {
      if (Internals.HAS_MODULES) {
        // The VM logs each exhaustion as an error once somebody listens.
        new Commands(privates).silence("jvmti");
      }
      instance = new Jvmti();
    }
    return instance;
  }

  /**
   * A callback in Java would run where there is no heap or stack to run it with. So the callback is
   * the VM's own SetEnvironmentLocalStorage, which stores the event's second argument, never null,
   * and ignores the others.
   */
  private void listenForExhaustion() {
    int place = (RESOURCE_EXHAUSTED - FIRST_EVENT) * Long.BYTES;
    Jni.MEMORY.setMemory(scratch, place, (byte) 0);
    Jni.MEMORY.setLong(
        scratch + place,
        Jni.MEMORY.getLong(Jni.MEMORY.getLong(env) + SET_LOCAL_STORAGE * Long.BYTES));
    check(Calls.setEventCallbacks(env, scratch, place + Long.BYTES));
    check(Calls.setEventNotificationMode(env, ENABLE, RESOURCE_EXHAUSTED, 0));
  }

  /** Whether the VM has thrown an OutOfMemoryError since the last call. This allocates nothing. */
  public boolean takeExhaustion() {
    boolean happened = Calls.getLocalStorage(env, scratch) == 0 && result(0) != 0;
    return happened && Calls.setLocalStorage(env, 0) == 0;
  }

  /**
   * The first letter of the descriptor of each instance field that a class declares. Reflection
   * would hide some, and have the application's loaders load the types of the others.
   */
  public String fieldLetters(Class<?> type) {
    check(Calls.getClassFields(env, type, scratch, scratch + Long.BYTES));
    int count = Jni.MEMORY.getInt(scratch);
    long fields = result(1);
    try {
      StringBuilder letters = new StringBuilder();
      for (long i = 0; i < count; i++) {
        long field = Jni.MEMORY.getLong(fields + i * Long.BYTES);
        check(Calls.getFieldModifiers(env, type, field, scratch));
        if (!Modifier.isStatic(Jni.MEMORY.getInt(scratch))) {
          letters.append(letterOf(type, field));
        }
      }
      return letters.toString();
    } finally {
      Calls.deallocate(env, fields);
    }
  }

  private char letterOf(Class<?> type, long field) {
    check(Calls.getFieldName(env, type, field, 0, scratch, 0));
    char letter = (char) Jni.MEMORY.getByte(result(0));
    Calls.deallocate(env, result(0));
    return letter;
  }

  private long result(long index) {
    return Jni.MEMORY.getLong(scratch + index * Long.BYTES);
  }

  private static void check(int error) {
    if (error == WRONG_PHASE) {
      throw new VmIsEnding();
    } else if (error != 0) {
      throw new UnsupportedOperationException(
          "the VM's tool interface answered with error " + error);
    }
  }

  /** The interface closes a moment before the VM stops its daemon threads. */
  @SuppressWarnings("serial")
  public static final class VmIsEnding extends RuntimeException {}

  private static final class Entry {
    static native int getJavaVm(JNIEnv env, long result);
  }

  private static final class Invocation {
    static native int getEnv(long vm, long result, int version);
  }

  private static final class Calls {
    static Map<String, Integer> places() {
      Map<String, Integer> places = new HashMap<>();
      places.put("setEventNotificationMode", 1);
      places.put("deallocate", 46);
      places.put("getClassFields", 52);
      places.put("getFieldName", 59);
      places.put("getFieldModifiers", 61);
      places.put("setEventCallbacks", 121);
      places.put("getLocalStorage", 146);
      places.put("setLocalStorage", SET_LOCAL_STORAGE);
      return places;
    }

    static native int setEventNotificationMode(long env, int mode, int event, long thread);

    static native void deallocate(long env, long memory);

    static native int getClassFields(long env, Object type, long count, long fields);

    static native int getFieldName(
        long env, Object type, long field, long name, long descriptor, long generic);

    static native int getFieldModifiers(long env, Object type, long field, long modifiers);

    static native int setEventCallbacks(long env, long callbacks, int sizeBytes);

    static native int getLocalStorage(long env, long result);

    static native int setLocalStorage(long env, long value);
  }
}
