package dev.tenure.recorder.hotspot;

import java.lang.reflect.Method;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The VM's diagnostic commands, as jcmd has them, from JDK 9 on. The public way to them leads
 * through the platform MBean server.
 */
public final class Commands {
  /** A line of {@code VM.log list}: number, name, selections and decorators. */
  private static final Pattern CONSOLE = Pattern.compile("#[01]: (std\\w+) (\\S+) (\\S+)");

  private final Object bean;
  private final Method execute;

  public Commands(Privates privates) throws ReflectiveOperationException {
    Class<?> type = Class.forName("com.sun.management.internal.DiagnosticCommandImpl");
    bean = privates.method(type, "getDiagnosticCommandMBean").invoke(null);
    execute = privates.method(type, "executeDiagnosticCommand", String.class);
  }

  public String run(String command) throws ReflectiveOperationException {
    return (String) execute.invoke(bean, command);
  }

  /**
   * Keeps one tag of the VM's log off the application's stdout and stderr, unless it was asked for.
   */
  void silence(String tag) throws ReflectiveOperationException {
    for (Matcher output = CONSOLE.matcher(run("VM.log list")); output.find(); ) {
      if (!output.group(2).equals("all=off") && !output.group(2).contains(tag)) {
        // Decorators that are not given again are reset.
        run(
            "VM.log output="
                + output.group(1)
                + " what="
                + tag
                + "=off decorators="
                + output.group(3));
      }
    }
  }
}
