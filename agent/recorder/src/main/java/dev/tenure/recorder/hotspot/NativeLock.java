package dev.tenure.recorder.hotspot;

import com.sun.jna.LastErrorException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.HashMap;

/**
 * Takes the lock that a FileChannel would. The first channel in a JVM starts its networking, which
 * fixes java.net.preferIPv4Stack before main can set it.
 */
public final class NativeLock {
  private static final int TRY_LOCK = 2;

  /** EAGAIN on Linux, EACCES, and EAGAIN on macOS. */
  private static final int[] HELD = {11, 13, 35};

  private final Privates privates;

  /** Takes {@link Handles} as proof that JNA is loaded. Throws a LinkageError on Windows. */
  public NativeLock(Handles unused, Privates privates) {
    this.privates = privates;
    Jni.register(C.class, new HashMap<>());
  }

  /** Returns false if another process holds it, and throws if the file cannot be locked at all. */
  public boolean tryLock(FileOutputStream out) throws IOException {
    try {
      return C.lockf(privates.field(FileDescriptor.class, "fd").getInt(out.getFD()), TRY_LOCK, 0)
          == 0;
    } catch (LastErrorException e) {
      for (int held : HELD) {
        if (e.getErrorCode() == held) {
          return false;
        }
      }
      throw new IOException(e);
    } catch (ReflectiveOperationException e) {
      throw new IOException(e);
    }
  }

  private static final class C {
    static native int lockf(int descriptor, int command, long length) throws LastErrorException;
  }
}
