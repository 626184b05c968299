package dev.tenure.recorder.hotspot;

import java.lang.instrument.Instrumentation;
import java.lang.module.ModuleDescriptor;
import java.net.URI;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Grants rights to Tenure's private loader alone. The application's stay as they were. */
@NeedsNewerJava
final class Modules {
  private Modules() {}

  static void openJdkInternals(Instrumentation instrumentation) {
    Map<String, Set<Module>> exports = new HashMap<>();
    for (String name : new String[] {"access", "misc", "module", "perf"}) {
      // The first is missing before JDK 12.
      if (Object.class.getModule().getPackages().contains("jdk.internal." + name)) {
        exports.put("jdk.internal." + name, Collections.singleton(Modules.class.getModule()));
      }
    }
    instrumentation.redefineModule(
        Object.class.getModule(),
        Collections.emptySet(),
        exports,
        Collections.emptyMap(),
        Collections.emptySet(),
        Collections.emptyMap());
  }

  /**
   * Puts packages, none of them loaded yet, in a module that may use native code. From JDK 24 the
   * use is warned of otherwise, and a grant to an unnamed module would extend to the application.
   */
  static void defineNativeModule(String... packages) throws ReflectiveOperationException {
    ModuleDescriptor descriptor =
        ModuleDescriptor.newOpenModule("dev.tenure.jna")
            .packages(new HashSet<>(Arrays.asList(packages)))
            .build();
    Class<?> modules = Class.forName("jdk.internal.module.Modules");
    Object module =
        modules
            .getMethod("defineModule", ClassLoader.class, ModuleDescriptor.class, URI.class)
            .invoke(null, Modules.class.getClassLoader(), descriptor, null);
    modules
        .getMethod("addReads", Module.class, Module.class)
        .invoke(null, module, Object.class.getModule());
    modules.getMethod("addReadsAllUnnamed", Module.class).invoke(null, module);
    if (Internals.JDK >= 24) {
      Class.forName("jdk.internal.access.JavaLangAccess")
          .getMethod("addEnableNativeAccess", Module.class)
          .invoke(
              Class.forName("jdk.internal.access.SharedSecrets")
                  .getMethod("getJavaLangAccess")
                  .invoke(null),
              module);
    }
  }
}
