package dev.tenure.it.portable.loading;

import java.lang.reflect.Method;

/** Calls the static {@code run()} of each class that it is given, until the JIT wants it. */
public final class Repeat {
  private Repeat() {}

  public static void main(String[] classNames) throws ReflectiveOperationException {
    for (String name : classNames) {
      Method run = Class.forName(name).getMethod("run");
      for (int i = 0; i < 2000; i++) {
        run.invoke(null);
      }
    }
  }
}
