package dev.tenure.it.portable.loading;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An agent that names each class which is loaded while a given class is on the stack. */
public final class Spy implements ClassFileTransformer {
  private final String[] watched;

  private Spy(String[] watched) {
    this.watched = watched;
  }

  /** Takes the names of those classes, separated by commas. */
  public static void premain(String options, Instrumentation instrumentation) {
    Spy spy = new Spy(options.split(",", -1));
    // Loads what it needs itself.
    byte[] unused = spy.transform(null, "", null, null, new byte[0]);
    instrumentation.addTransformer(spy);
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (Arrays.asList(watched).contains(frame.getClassName())) {
        System.out.println(name + " was loaded under " + frame.getClassName());
        break;
      }
    }
    return null;
  }
}
