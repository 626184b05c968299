package dev.tenure.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of one method. */
public final class Frame {
  public final String className;
  public final String method;

  /** Zero where the class has no line numbers or the method is native. */
  public final int line;

  private long wideHash;

  public Frame(String className, String method, int line) {
    this.className = className;
    this.method = method;
    this.line = Math.max(line, 0);
  }

  /** Whether the code is the JDK's own, which nobody can fix. Tools such as javac are not. */
  public boolean inJdk() {
    return isJdkClass(className);
  }

  /** Which of a stack's frames names its site: the innermost outside the JDK, or else of all. */
  public static int siteIn(List<Frame> frames) {
    for (int i = 0; i < frames.size(); i++) {
      if (!frames.get(i).inJdk()) {
        return i;
      }
    }
    return 0;
  }

  public static boolean isJdkClass(String className) {
    return className.startsWith("java.")
        || className.startsWith("jdk.")
        || className.startsWith("sun.")
        || (className.startsWith("com.sun.") && isJdkPartOfComSun(className))
        || (className.startsWith("javax.") && isJdkPartOfJavax(className));
  }

  private static boolean isJdkPartOfComSun(String className) {
    return isIn(
        className,
        "com.sun.",
        "crypto",
        "jmx",
        "jndi",
        "management",
        "net",
        "org",
        "proxy",
        "security");
  }

  private static boolean isJdkPartOfJavax(String className) {
    return isIn(
        className,
        "javax.",
        "crypto",
        "imageio",
        "lang",
        "management",
        "naming",
        "net",
        "script",
        "security",
        "sound",
        "sql",
        "swing",
        "tools",
        "xml");
  }

  private static boolean isIn(String className, String parent, String... packages) {
    for (String name : packages) {
      if (className.startsWith(name + ".", parent.length())) {
        return true;
      }
    }
    return false;
  }

  /** Wide enough to stand for the frame. It is kept, since a new stack is hashed more than once. */
  public long wideHash() {
    if (wideHash == 0) {
      wideHash = HashIndex.hash(HashIndex.hash(HashIndex.hash(0, line), className), method);
    }
    return wideHash;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Frame)) {
      return false;
    }
    Frame frame = (Frame) other;
    return line == frame.line && className.equals(frame.className) && method.equals(frame.method);
  }

  @Override
  public int hashCode() {
    return (className.hashCode() * 31 + method.hashCode()) * 31 + line;
  }

  @Override
  public String toString() {
    return className + "." + method + ":" + line;
  }
}
