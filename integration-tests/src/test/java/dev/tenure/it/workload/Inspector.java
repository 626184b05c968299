package dev.tenure.it.workload;

import java.util.stream.Stream;

/** Says what an application can see of the agent, and then ends as it is told to. */
public final class Inspector {
  private Inspector() {}

  public static void main(String[] args) {
    Stream.of(
            "org.objectweb.asm.ClassReader",
            "com.sun.jna.Native",
            "com.fasterxml.jackson.core.JsonFactory",
            "dev.tenure.recorder.Agent",
            "picocli.CommandLine")
        .filter(Inspector::canLoad)
        .forEach(name -> System.out.println("sees " + name));
    System.getProperties().stringPropertyNames().stream()
        .filter(name -> name.matches("(jna|jnidispatch|tenure|jdk.io|jdk.include).*"))
        .forEach(name -> System.out.println("sees " + name));
    System.out.println("ran");
    if (args.length > 0) {
      throw new IllegalStateException(args[0]);
    }
  }

  private static boolean canLoad(String name) {
    try {
      return Class.forName(name) != null;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
