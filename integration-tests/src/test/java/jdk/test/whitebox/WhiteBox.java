package jdk.test.whitebox;

/**
 * The few calls of HotSpot's testing interface that the tests need. The VM binds them by this name,
 * from the boot class path, and prints a warning for each of the others.
 */
public final class WhiteBox {
  static {
    registerNatives();
  }

  private static native void registerNatives();

  public native boolean isObjectInOldGen0(Object object);

  public native void youngGC();
}
