package dev.tenure.analysis.why;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.netbeans.lib.profiler.heap.Instance;
import org.netbeans.lib.profiler.heap.JavaClass;

/** Chooses the objects to ask about: those of a class, or those that the agent marked. */
final class Subjects {
  /** The agent's class, whose fields are read here by name. Nothing is held through it. */
  static final String MARK = "dev.tenure.recorder.lifetime.Mark";

  private static final int MAX_SUGGESTED = 5;

  /** A marked object, which stands for {@code weight} objects of its size. */
  record Sample(long sizeBytes, double weight) {}

  /**
   * The instances of some classes, or else some samples by their ids.
   *
   * @param objects how many there are, the dead included
   */
  record Subject(String name, Set<Shape> shapes, Map<Long, Sample> samples, long objects) {
    boolean includes(Link link, long id) {
      return shapes.isEmpty()
          ? samples.containsKey(id)
          : !link.mirror() && shapes.contains(link.shape());
    }

    long died() {
      return shapes.isEmpty() ? objects - samples.size() : 0;
    }
  }

  private Subjects() {}

  private static boolean isTenures(String className) {
    return className.matches("dev\\.tenure\\.(recorder|format|launcher)\\..*");
  }

  /** By its full name or its end, as the JVM or as source code spells it. */
  static Subject ofClass(Dump dump, String typed) {
    String wanted = plain(typed);
    List<Shape> shapes = matching(dump, name -> plain(name).equals(wanted));
    if (shapes.isEmpty()) {
      shapes = matching(dump, name -> plain(name).endsWith("." + wanted) && !isTenures(name));
    }
    List<String> names = shapes.stream().map(shape -> shape.name).distinct().sorted().toList();
    if (names.isEmpty()) {
      throw new Refusal(
          "the dump has no instance of a class %s. %s".formatted(typed.strip(), commonest(dump)));
    } else if (names.size() > 1) {
      throw new Refusal("%s could be %s".formatted(typed.strip(), String.join(" or ", names)));
    }
    long objects = shapes.stream().mapToLong(shape -> shape.type.getInstancesCount()).sum();
    return new Subject(names.get(0), Set.copyOf(shapes), Map.of(), objects);
  }

  private static List<Shape> matching(Dump dump, Predicate<String> name) {
    return dump.shapes.stream()
        .filter(shape -> shape.type.getInstancesCount() > 0 && name.test(shape.name))
        .toList();
  }

  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("\\s", "").replaceAll("[/$]", ".");
  }

  /** In the order in which the agent was given them. */
  static List<Subject> marked(Dump dump) {
    Map<Integer, List<Instance>> bySubject = new TreeMap<>();
    JavaClass type = dump.heap.getJavaClassByName(MARK);
    if (type == null || type.getInstancesCount() == 0) {
      throw new Refusal("say which objects to look for, with --class NAME. " + commonest(dump));
    }
    for (Instance mark : Dump.listOf(Instance.class, type.getInstances())) {
      bySubject
          .computeIfAbsent((Integer) mark.getValueOfField("rank"), unused -> new ArrayList<>())
          .add(mark);
    }
    return bySubject.values().stream().map(Subjects::ofMarks).toList();
  }

  private static Subject ofMarks(List<Instance> marks) {
    Map<Long, Sample> samples = new HashMap<>();
    for (Instance mark : marks) {
      if (mark.getValueOfField("reference") instanceof Instance reference
          && reference.getValueOfField("referent") instanceof Instance object) {
        samples.put(
            object.getInstanceId(),
            new Sample(
                (Long) mark.getValueOfField("sizeBytes"), (Double) mark.getValueOfField("weight")));
      }
    }
    return new Subject(Dump.text(marks.get(0), "subject"), Set.of(), samples, marks.size());
  }

  private static String commonest(Dump dump) {
    return dump.shapes.stream()
        .sorted(Comparator.comparingInt(shape -> -shape.type.getInstancesCount()))
        .limit(MAX_SUGGESTED)
        .map(shape -> "%s (%s)".formatted(shape.name, Units.number(shape.type.getInstancesCount())))
        .collect(Collectors.joining(", ", "The most numerous are ", ""));
  }
}
