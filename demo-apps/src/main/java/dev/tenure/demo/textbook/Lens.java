package dev.tenure.demo.textbook;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteOrder;

/**
 * Looks at an object as the collector does. It reaches sun.misc.Unsafe by reflection, to compile
 * cleanly.
 */
final class Lens {
  private final Object[] holder;
  private final Object unsafe;
  private final Method getInt;
  private final long firstElement;

  Lens(Object object) throws ReflectiveOperationException {
    holder = new Object[] {object};
    Class<?> type = Class.forName("sun.misc.Unsafe");
    Field instance = type.getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    unsafe = instance.get(null);
    getInt = type.getMethod("getInt", Object.class, long.class);
    firstElement = type.getField("ARRAY_OBJECT_BASE_OFFSET").getInt(null);
  }

  /** Four bits of the header, above the three that serve locks. */
  int age() throws ReflectiveOperationException {
    long lowHalf = ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN ? 0 : Integer.BYTES;
    return (Integer) getInt.invoke(unsafe, holder[0], lowHalf) >>> 3 & 15;
  }

  /** The bits of a reference to it, which change when it moves. */
  int place() throws ReflectiveOperationException {
    return (Integer) getInt.invoke(unsafe, holder, firstElement);
  }
}
