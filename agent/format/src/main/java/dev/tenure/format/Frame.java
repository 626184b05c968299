package dev.tenure.format;

import org.jspecify.annotations.Nullable;

/** One line of one method. */
public final class Frame {
  public final String className;
  public final String method;

  /** Zero where the class has no line numbers or the method is native. */
  public final int line;

  public Frame(String className, String method, int line) {
    this.className = className;
    this.method = method;
    this.line = Math.max(line, 0);
  }

  /** Whether the code is the JDK's own, which nobody can fix. Tools such as javac are not. */
  public boolean inJdk() {
    return className.startsWith("java.")
        || className.startsWith("jdk.")
        || className.startsWith("sun.")
        || (className.startsWith("com.sun.") && isJdkPartOfComSun())
        || (className.startsWith("javax.") && isJdkPartOfJavax());
  }

  private boolean isJdkPartOfComSun() {
    return isIn(
        "com.sun.", "crypto", "jmx", "jndi", "management", "net", "org", "proxy", "security");
  }

  private boolean isJdkPartOfJavax() {
    return isIn(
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

  private boolean isIn(String parent, String... packages) {
    for (String name : packages) {
      if (className.startsWith(name + ".", parent.length())) {
        return true;
      }
    }
    return false;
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
