package dev.tenure.launcher;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.InvocationTargetException;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;

/** Hands each entry point over to code in the private class loader. */
public final class Launcher {
  private static @Nullable ClassLoader loader;

  private Launcher() {}

  /** One for the JVM, so that an agent that is given twice finds the first. */
  private static synchronized ClassLoader loader() throws IOException, URISyntaxException {
    if (loader == null) {
      loader = PrivateLoader.open();
    }
    return loader;
  }

  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    enter("premain", options, instrumentation);
  }

  public static void agentmain(@Nullable String options, Instrumentation instrumentation) {
    enter("agentmain", options, instrumentation);
  }

  private static void enter(
      String method, @Nullable String options, Instrumentation instrumentation) {
    try {
      loader()
          .loadClass("dev.tenure.recorder.Agent")
          .getMethod(method, String.class, Instrumentation.class)
          .invoke(null, options == null ? "" : options, instrumentation);
    } catch (Throwable failure) {
      // Whatever leaves premain aborts the JVM.
      Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
      System.err.println("tenure: not recording: " + cause);
    }
  }

  public static void main(String[] args)
      throws IOException, ReflectiveOperationException, URISyntaxException {
    Class<?> main;
    try {
      main = loader().loadClass("dev.tenure.cli.Main");
    } catch (UnsupportedClassVersionError tooOld) {
      System.err.println(
          "tenure: the command line needs Java 17 or later, and this is Java "
              + System.getProperty("java.version"));
      System.exit(2);
      return;
    }
    main.getMethod("main", String[].class).invoke(null, (Object) args);
  }
}
