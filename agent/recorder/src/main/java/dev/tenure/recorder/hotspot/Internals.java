package dev.tenure.recorder.hotspot;

import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.security.ProtectionDomain;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** The JDK's own Unsafe, which unlike sun.misc.Unsafe prints no warning. */
public final class Internals {
  /** The feature version, as in 8 or 17. */
  public static final int JDK =
      Integer.parseInt(System.getProperty("java.specification.version").replace("1.8", "8"));

  static final boolean HAS_MODULES = JDK > 8;

  /** At this call of a method handle the JDK loads a class for it, and the heap may be full. */
  static final int CALLS_TO_CUSTOMISE = 128;

  private final Object unsafe;
  private final Method shouldBeInitialized;

  public Internals(Instrumentation instrumentation) throws ReflectiveOperationException {
    if (HAS_MODULES) {
      Modules.openJdkInternals(instrumentation);
      unsafe = Class.forName("jdk.internal.misc.Unsafe").getMethod("getUnsafe").invoke(null);
    } else {
      Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      unsafe = instance.get(null);
    }
    shouldBeInitialized = unsafe.getClass().getMethod("shouldBeInitialized", Class.class);
  }

  /** Defines the probe in java.lang. No class that names it may be linked before this. */
  public void defineProbe() throws ReflectiveOperationException {
    for (String name : new String[] {"java/lang/TenureProbe$Sink", "java/lang/TenureProbe"}) {
      byte[] bytes = OwnFiles.read(name + ".class");
      bytes = HAS_MODULES ? bytes : withJdk8Annotations(bytes);
      unsafe
          .getClass()
          .getMethod(
              "defineClass",
              String.class,
              byte[].class,
              int.class,
              int.class,
              ClassLoader.class,
              ProtectionDomain.class)
          .invoke(unsafe, name, bytes, 0, bytes.length, null, null);
    }
  }

  /** JDK 8 knows ForceInline, DontInline and Stable by other names. */
  private static byte[] withJdk8Annotations(byte[] bytes) {
    ClassWriter writer = new ClassWriter(0);
    Remapper names =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            return name.replace("jdk/internal/vm/annotation/", "java/lang/invoke/");
          }
        };
    new ClassReader(bytes).accept(new ClassRemapper(writer, names), 0);
    return writer.toByteArray();
  }

  public long pid() throws ReflectiveOperationException {
    if (HAS_MODULES) {
      Class<?> process = Class.forName("java.lang.ProcessHandle");
      return (Long) process.getMethod("pid").invoke(process.getMethod("current").invoke(null));
    }
    // The runtime bean's name holds it too, but asks DNS and so fixes the policy of its cache.
    Object bean = ManagementFactory.getRuntimeMXBean();
    Field jvm = bean.getClass().getDeclaredField("jvm");
    jvm.setAccessible(true);
    Method pid = jvm.get(bean).getClass().getDeclaredMethod("getProcessId");
    pid.setAccessible(true);
    return (Integer) pid.invoke(jvm.get(bean));
  }

  /** Whether a class's static initialiser has run. */
  public boolean isInitialised(Class<?> type) {
    try {
      return !(Boolean) shouldBeInitialized.invoke(unsafe, type);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Of type (Object, long)long: reads a word at an offset into an object. */
  MethodHandle wordReader() throws ReflectiveOperationException {
    return MethodHandles.lookup()
        .unreflect(unsafe.getClass().getMethod("getLong", Object.class, long.class))
        .bindTo(unsafe);
  }
}
