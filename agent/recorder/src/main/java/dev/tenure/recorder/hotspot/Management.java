package dev.tenure.recorder.hotspot;

/** Which of the management modules this JVM has. An image made with jlink may have neither. */
public final class Management {
  /** The standard beans, in java.management. */
  public static final boolean HAS_BEANS = has("java.lang.management.ManagementFactory");

  /** HotSpot's own, in jdk.management: flags, GC notifications and allocation by thread. */
  public static final boolean HAS_EXTENSIONS = has("com.sun.management.ThreadMXBean");

  public static final String LACK = "this JVM lacks the module jdk.management";

  private Management() {}

  private static boolean has(String className) {
    try {
      Class.forName(className, false, null);
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
