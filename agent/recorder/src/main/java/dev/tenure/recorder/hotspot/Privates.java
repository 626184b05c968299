package dev.tenure.recorder.hotspot;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collections;

/** Reaches private members of the JDK's classes. Only Tenure's own loader gains the right. */
public final class Privates {
  private final Instrumentation instrumentation;

  public Privates(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
  }

  public Field field(Class<?> type, String name) throws NoSuchFieldException {
    return opened(type, type.getDeclaredField(name));
  }

  public Method method(Class<?> type, String name, Class<?>... parameters)
      throws NoSuchMethodException {
    return opened(type, type.getDeclaredMethod(name, parameters));
  }

  private <T extends AccessibleObject> T opened(Class<?> type, T member) {
    if (Internals.HAS_MODULES) {
      Packages.open(instrumentation, type);
    }
    member.setAccessible(true);
    return member;
  }

  @NeedsNewerJava
  private static final class Packages {
    static void open(Instrumentation instrumentation, Class<?> type) {
      instrumentation.redefineModule(
          type.getModule(),
          Collections.emptySet(),
          Collections.emptyMap(),
          Collections.singletonMap(
              type.getPackageName(), Collections.singleton(Privates.class.getModule())),
          Collections.emptySet(),
          Collections.emptyMap());
    }
  }
}
