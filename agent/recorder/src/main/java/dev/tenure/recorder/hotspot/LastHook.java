package dev.tenure.recorder.hotspot;

/**
 * One of the JDK's own slots for work at exit. It runs after the application's hooks, and even if
 * there was no heap to start those with, or an interrupt cut short the wait for them.
 */
public final class LastHook {
  /** The JDK uses the first three of ten. */
  private static final int SLOT = 7;

  private LastHook() {}

  /** Once for a JVM. Takes {@link Internals} as proof that the JDK's packages are open. */
  public static void register(Internals unused, Runnable work) throws ReflectiveOperationException {
    String home =
        Internals.JDK >= 12
            ? "jdk.internal.access"
            : Internals.HAS_MODULES ? "jdk.internal.misc" : "sun.misc";
    Class.forName(home + ".JavaLangAccess")
        .getMethod("registerShutdownHook", int.class, boolean.class, Runnable.class)
        .invoke(
            Class.forName(home + ".SharedSecrets").getMethod("getJavaLangAccess").invoke(null),
            SLOT,
            false,
            work);
  }
}
