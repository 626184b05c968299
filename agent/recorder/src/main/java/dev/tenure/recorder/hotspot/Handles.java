package dev.tenure.recorder.hotspot;

import com.sun.jna.JNIEnv;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/**
 * JNI weak handles. Unlike a WeakReference, a handle is not itself an object that can be promoted
 * and then keep its dead referent alive.
 */
public final class Handles {
  /** Stands for no handle. */
  public static final long NONE = 0;

  /** The age of an object that has been collected. */
  public static final int DEAD = -2;

  /** The age of an object whose header a lock has displaced. */
  public static final int UNREADABLE = -1;

  private static final long TAG_BITS = 3;

  /** Generational ZGC's null has these low bits set. No object lies that low. */
  private static final int COLOUR_BITS = 16;

  private static @Nullable Handles instance;

  private final MethodHandle wordReader;

  private Handles(MethodHandle wordReader) {
    this.wordReader = wordReader;
  }

  /**
   * One for the life of the JVM, since each costs a generated class. Throws a LinkageError, among
   * others, where JNA's native library cannot be loaded.
   */
  public static synchronized Handles open(Internals internals) throws ReflectiveOperationException {
    if (instance != null) {
      return instance;
    } else if (Internals.HAS_MODULES) {
      Modules.defineNativeModule(
          "com.sun.jna", "com.sun.jna.internal", "dev.tenure.recorder.hotspot.jna");
    }
    Jni.link();
    Handles handles = new Handles(internals.wordReader());
    // Also links each call, so that none loads a class on an application thread.
    long handle = handles.create(handles);
    boolean works = !handles.isCleared(handle) && handles.age(handle) != DEAD;
    for (int i = 0; works && i < Internals.CALLS_TO_CUSTOMISE; i++) {
      handles.age(handle);
    }
    handles.free(handle);
    if (!works) {
      throw new UnsupportedOperationException("this VM's weak handles do not work as HotSpot's do");
    }
    instance = handles;
    return handles;
  }

  public long create(Object object) {
    return Jni.newWeakGlobalRef(JNIEnv.CURRENT, object);
  }

  public void free(long handle) {
    Jni.deleteWeakGlobalRef(JNIEnv.CURRENT, handle);
  }

  /**
   * Where the object is now, or zero once it has been collected. This reads the handle's own slot
   * and does not touch the object, which during concurrent marking would keep it alive. The next
   * collection may move the object, so the address must never be read from.
   */
  public long address(long handle) {
    return Jni.MEMORY.getLong(handle & ~TAG_BITS);
  }

  /** Whether the object has been collected. This does not touch it either. */
  public boolean isCleared(long handle) {
    return address(handle) >>> COLOUR_BITS == 0;
  }

  /** Null if it has been collected. A marking that is under way then keeps it, dead or not. */
  public @Nullable Object touch(long handle) {
    return isCleared(handle) ? null : Jni.newLocalRef(JNIEnv.CURRENT, handle);
  }

  /** How often the object was copied to survivor space. Touches it, so for young objects only. */
  public int age(long handle) {
    Object object = touch(handle);
    if (object == null) {
      return DEAD;
    }
    long mark = word(object, 0);
    return (mark & 3) == 1 ? (int) (mark >>> 3) & 15 : UNREADABLE;
  }

  long word(Object object, long offset) {
    try {
      return (long) wordReader.invokeExact(object, offset);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }
}
