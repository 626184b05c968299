package dev.tenure.recorder.attach;

import dev.tenure.format.Frame;
import dev.tenure.recorder.jfr.JfrSample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which of the loaded classes are worth rewriting. */
final class ClassChoice {
  /** Whatever a program keeps, it mostly keeps in these, however seldom JFR sees them. */
  private static final List<String> CONTAINERS =
      Arrays.asList(
          "java.lang.AbstractStringBuilder",
          "java.lang.Integer",
          "java.lang.Long",
          "java.lang.String",
          "java.lang.StringBuilder",
          "java.lang.StringConcatHelper",
          "java.lang.StringLatin1",
          "java.util.ArrayDeque",
          "java.util.ArrayList",
          "java.util.HashMap",
          "java.util.LinkedHashMap",
          "java.util.LinkedList",
          "java.util.TreeMap",
          "java.util.concurrent.ConcurrentHashMap",
          "java.util.concurrent.ConcurrentLinkedQueue");

  /** A site that is probed at its caller lies this far down. */
  private static final int INNER_FRAMES = 3;

  private final List<String> includes;
  private final Set<String> allocating = new HashSet<>(CONTAINERS);
  private final Set<String> packages = new HashSet<>();

  ClassChoice(List<JfrSample> samples, List<String> includes) {
    this.includes = includes;
    for (JfrSample sample : samples) {
      sample.frames.stream().limit(INNER_FRAMES).forEach(frame -> allocating.add(frame.className));
      for (Frame frame : sample.frames) {
        if (!frame.inJdk()) {
          allocating.add(frame.className);
          packages.add(packageOf(frame.className));
          break;
        }
      }
    }
  }

  /** With no samples to go by, any of the application's classes on a stack may be allocating. */
  void suspect(Set<Frame> running) {
    for (Frame frame : running) {
      if (!frame.inJdk()) {
        allocating.add(frame.className);
        packages.add(packageOf(frame.className));
      }
    }
  }

  /** The rest of the application's classes, first those in the packages of the suspects. */
  List<Class<?>> others(Collection<Class<?>> classes) {
    List<Class<?>> found = new ArrayList<>(classes);
    found.removeIf(type -> isNeeded(type) || Frame.isJdkClass(type.getName()));
    found.sort(
        Comparator.<Class<?>, Boolean>comparing(type -> !isNeighbour(type))
            .thenComparing(Class::isInterface)
            .thenComparing(Class::getName));
    return found;
  }

  private boolean isNeighbour(Class<?> type) {
    return packages.contains(packageOf(type.getName()));
  }

  /** Whether JFR or the user pointed at it. */
  boolean isNeeded(Class<?> type) {
    String name = type.getName();
    return allocating.contains(name)
        || includes.stream()
            .anyMatch(
                prefix ->
                    name.equals(prefix)
                        || name.startsWith(prefix + ".")
                        || name.startsWith(prefix + "$"));
  }

  /**
   * Some classes in the packages of those that allocate: a slow leak is too small for JFR to see.
   */
  List<Class<?>> neighbours(Collection<Class<?>> classes, int most) {
    List<Class<?>> found = new ArrayList<>();
    for (Class<?> type : classes) {
      if (!type.isInterface() && !isNeeded(type) && isNeighbour(type)) {
        found.add(type);
      }
    }
    found.sort(Comparator.comparing(Class::getName));
    return found.subList(0, Math.min(most, found.size()));
  }

  private static String packageOf(String className) {
    return className.substring(0, className.lastIndexOf('.') + 1);
  }
}
