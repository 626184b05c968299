package dev.tenure.analysis.why;

import java.util.ArrayList;
import java.util.List;
import org.netbeans.lib.profiler.heap.Field;
import org.netbeans.lib.profiler.heap.JavaClass;

/** What is needed of a class for each of its instances, read from the dump once. */
final class Shape {
  /**
   * A field that holds a reference.
   *
   * @param index among the values of an instance
   * @param owner the class that declares it
   */
  record Slot(int index, String owner, String name, Strength strength) {}

  private static final List<String> COLLECTIONS =
      List.of(
          "java.util.AbstractCollection",
          "java.util.AbstractMap",
          "java.util.Dictionary",
          "java.util.concurrent.ConcurrentHashMap$CollectionView",
          "java.util.concurrent.CopyOnWriteArrayList",
          "java.util.concurrent.atomic.AtomicReferenceArray");

  final JavaClass type;
  final String name;
  final List<Slot> slots = new ArrayList<>();
  final boolean isCollection;

  /** Its instances are numbered from here, among all of the dump's. */
  final int firstNumber;

  /** The class and its superclasses. */
  private final List<String> lineage = new ArrayList<>();

  Shape(JavaClass type, int firstNumber) {
    this.type = type;
    this.firstNumber = firstNumber;
    name = type.getName();
    List<Field> fields = new ArrayList<>();
    for (JavaClass each = type; each != null; each = each.getSuperClass()) {
      lineage.add(each.getName());
      fields.addAll(Dump.listOf(Field.class, each.getFields()));
    }
    for (int index = 0; index < fields.size() && !name.equals(Subjects.MARK); index++) {
      Field field = fields.get(index);
      if (field.getType().getName().equals("object")) {
        add(index, field.getDeclaringClass().getName(), field.getName());
      }
    }
    isCollection =
        COLLECTIONS.stream().anyMatch(this::isA)
            || name.matches("java\\.util\\.Collections\\$\\w+(Collection|List|Map|Queue|Set)");
  }

  private void add(int index, String owner, String field) {
    boolean ofReference = owner.equals("java.lang.ref.Reference");
    // The collector's own list, of references that it is about to process.
    if (!(ofReference && field.equals("discovered"))) {
      Strength strength =
          ofReference && field.equals("referent") ? ofReferent() : strengthOfFieldIn(owner);
      slots.add(new Slot(index, owner, field, strength));
    }
  }

  static Strength strengthOfFieldIn(String owner) {
    return owner.startsWith("dev.tenure.recorder.") || owner.startsWith("dev.tenure.launcher.")
        ? Strength.AGENT
        : Strength.STRONG;
  }

  private Strength ofReferent() {
    if (isA("java.lang.ref.SoftReference")) {
      return Strength.SOFT;
    } else if (isA("java.lang.ref.WeakReference")) {
      return Strength.WEAK;
    }
    return isA("java.lang.ref.FinalReference") ? Strength.FINAL : Strength.PHANTOM;
  }

  boolean isA(String className) {
    return lineage.contains(className);
  }
}
