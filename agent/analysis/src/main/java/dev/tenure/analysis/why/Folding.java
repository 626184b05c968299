package dev.tenure.analysis.why;

import dev.tenure.analysis.Units;
import dev.tenure.analysis.why.Link.Implicit;
import dev.tenure.analysis.why.Link.InField;
import dev.tenure.analysis.why.Link.InStatic;
import dev.tenure.analysis.why.Link.InThreadLocal;
import dev.tenure.analysis.why.Link.Start;
import dev.tenure.format.Frame;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides how a path is shown when it grows by one object. */
final class Folding {
  /** The fields in which the JDK's collections keep what was put in them. */
  private static final Map<String, String> CONTENTS =
      Map.of("key", "key", "referent", "key", "value", "value", "val", "value", "item", "element");

  private static final Set<String> LINKS_OF_REFERENCES = Set.of("next", "queue");

  /** By id, each as "ThreadLocal Class.field". */
  private final Map<Long, String> threadLocals;

  Folding(Map<Long, String> threadLocals) {
    this.threadLocals = threadLocals;
  }

  /** A new trail, or an earlier one if the path has come round to it. */
  Trail extend(Trail trail, Link link) {
    if (link.way() instanceof InStatic field && trail.before == null && isLastingClass(trail)) {
      return new Trail(new Start(new Root(Root.Kind.STATIC_FIELD, nameOf(field)), ""), link);
    }
    Strength strength = trail.strength.weaker(link.strength());
    if (staysInside(trail, link)) {
      return new Trail(trail.outside(), "inside", link, strength, true);
    }
    Trail earlier = earlierStep(trail.outside(), link);
    if (earlier != null && earlier.strength == strength) {
      earlier.repeats = true;
      return earlier;
    }
    return new Trail(trail.outside(), via(trail, link), link, strength, false);
  }

  private static boolean isLastingClass(Trail trail) {
    return trail.start.root().kind() == Root.Kind.CLASS_LOADER;
  }

  private static boolean staysInside(Trail trail, Link link) {
    Shape shape = link.shape();
    if (link.mirror()) {
      return false;
    } else if (shape.name.startsWith("java.lang.ThreadLocal$ThreadLocalMap")) {
      return true;
    } else if (!isCollection(trail.outside())) {
      return false;
    }
    boolean part = shape.name.startsWith("java.util.") && shape.name.contains("$");
    if (link.way() instanceof InField field) {
      Shape.Slot slot = field.slot();
      return isCollectionsOwn(slot)
          && !CONTENTS.containsKey(slot.name())
          && (part || shape.isCollection || shape.name.endsWith("[]"));
    }
    return link.way() == Implicit.ELEMENT && part && !shape.isCollection;
  }

  private static boolean isCollection(Trail trail) {
    return !trail.link.mirror() && trail.link.shape().isCollection;
  }

  private static boolean isCollectionsOwn(Shape.Slot slot) {
    return slot.owner().startsWith("java.util.")
        || (slot.owner().equals("java.lang.ref.Reference")
            && !LINKS_OF_REFERENCES.contains(slot.name()));
  }

  /** The step that a list or a tree leads back to, so that its length makes no new path. */
  private static @Nullable Trail earlierStep(Trail trail, Link link) {
    if (!(link.way() instanceof InField field) || link.mirror()) {
      return null;
    } else if (trail.link.shape() == link.shape() && !isCollection(trail)) {
      return trail.link.mirror() ? null : trail;
    } else if (Frame.isJdkClass(field.slot().owner())) {
      // Two AtomicReferences on one path are no loop.
      return null;
    }
    Trail each = trail;
    while (each != null && !each.link.equals(link)) {
      each = each.before;
    }
    return each;
  }

  private String via(Trail trail, Link link) {
    if (link.way() instanceof InThreadLocal local) {
      return threadLocals.getOrDefault(local.keyId(), "a ThreadLocal that is itself gone");
    } else if (link.way() instanceof InStatic field) {
      return "static field " + Units.shortName(field.owner()) + "." + field.name();
    } else if (link.way() instanceof InField field) {
      Shape.Slot slot = field.slot();
      String content =
          trail.inside && isCollection(trail.outside()) ? contentOf(trail, slot) : null;
      return content != null ? content : Units.shortName(slot.owner()) + "." + slot.name();
    }
    return ((Implicit) link.way()).words;
  }

  private static @Nullable String contentOf(Trail trail, Shape.Slot slot) {
    String content = CONTENTS.get(slot.name());
    // A set is a map that uses only its keys.
    return content != null && trail.outside().link.shape().name.endsWith("Set")
        ? "element"
        : content;
  }

  static String nameOf(InStatic field) {
    return field.owner() + "." + field.name();
  }
}
