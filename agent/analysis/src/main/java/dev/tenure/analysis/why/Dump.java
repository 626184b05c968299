package dev.tenure.analysis.why;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.netbeans.lib.profiler.heap.Heap;
import org.netbeans.lib.profiler.heap.Instance;
import org.netbeans.lib.profiler.heap.JavaClass;
import org.netbeans.lib.profiler.heap.PrimitiveArrayInstance;

/** A heap dump whose objects are numbered without gaps, so that a search needs only arrays. */
final class Dump {
  /** What {@link Search} keeps for each object, and room for a collector to work in. */
  private static final int HEAP_BYTES_PER_OBJECT = 24;

  final Heap heap;
  final List<Shape> shapes = new ArrayList<>();

  /** Instances and classes. */
  final int size;

  private final IdentityHashMap<JavaClass, Shape> shapeOfType = new IdentityHashMap<>();
  private final IdentityHashMap<JavaClass, Integer> numberOfType = new IdentityHashMap<>();
  private final JavaClass classClass;

  Dump(Heap heap) {
    this.heap = heap;
    classClass = heap.getJavaClassByName("java.lang.Class");
    List<JavaClass> types = listOf(JavaClass.class, heap.getAllClasses());
    checkRoom(types.size() + types.stream().mapToLong(JavaClass::getInstancesCount).sum());
    int next = types.size();
    for (JavaClass type : types) {
      numberOfType.put(type, shapes.size());
      Shape shape = new Shape(type, next);
      shapes.add(shape);
      shapeOfType.put(type, shape);
      next += type.getInstancesCount();
    }
    size = next;
  }

  private static void checkRoom(long objects) {
    double neededBytes = (double) objects * HEAP_BYTES_PER_OBJECT;
    String count = "the dump has " + Units.count(objects, "object", "objects");
    if (objects >= Integer.MAX_VALUE) {
      throw new Refusal(count + ", and Tenure can search at most 2,147 million");
    } else if (neededBytes > (double) Runtime.getRuntime().maxMemory()) {
      throw new Refusal(
          "%s, and searching them needs a larger heap: set JDK_JAVA_OPTIONS=-Xmx%dm"
              .formatted(count, (long) (1.25 * neededBytes / Units.MB) + 64));
    }
  }

  /** The reader's collections have no types. */
  static <T> List<T> listOf(Class<T> type, Collection<?> elements) {
    return elements.stream().map(type::cast).toList();
  }

  Shape shapeOf(JavaClass type) {
    return Objects.requireNonNull(shapeOfType.get(type));
  }

  Shape shapeOf(Instance object) {
    return shapeOf(object.getJavaClass());
  }

  int numberOf(Instance object) {
    JavaClass mirrored = mirroredBy(object);
    return mirrored != null
        ? numberOf(mirrored)
        : shapeOf(object).firstNumber + object.getInstanceNumber() - 1;
  }

  /** Of its Class object. */
  int numberOf(JavaClass type) {
    return Objects.requireNonNull(numberOfType.get(type));
  }

  /** The class that a Class object stands for. Null for any other object. */
  @Nullable JavaClass mirroredBy(Instance object) {
    return object.getJavaClass().equals(classClass)
        ? heap.getJavaClassByID(object.getInstanceId())
        : null;
  }

  @Nullable Instance mirrorOf(@Nullable JavaClass type) {
    return type == null ? null : heap.getInstanceByID(type.getJavaClassId());
  }

  /** The contents of a field that holds a String, or characters as a thread's name once did. */
  static String text(Instance owner, String field) {
    if (!(owner.getValueOfField(field) instanceof Instance text)) {
      return "";
    }
    Object content = text instanceof PrimitiveArrayInstance ? text : text.getValueOfField("value");
    if (!(content instanceof PrimitiveArrayInstance array)) {
      return "";
    }
    List<String> units = listOf(String.class, array.getValues());
    if (!(text.getValueOfField("coder") instanceof Byte coder)) {
      return String.join("", units);
    }
    byte[] bytes = new byte[units.size()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = Byte.parseByte(units.get(i));
    }
    return new String(bytes, coder == 0 ? ISO_8859_1 : UTF_16LE);
  }
}
