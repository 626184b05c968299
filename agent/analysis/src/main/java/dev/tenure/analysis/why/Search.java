package dev.tenure.analysis.why;

import dev.tenure.analysis.why.Link.Implicit;
import dev.tenure.analysis.why.Link.InField;
import dev.tenure.analysis.why.Link.InStatic;
import dev.tenure.analysis.why.Link.InThreadLocal;
import dev.tenure.analysis.why.Link.Way;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.netbeans.lib.profiler.heap.FieldValue;
import org.netbeans.lib.profiler.heap.Instance;
import org.netbeans.lib.profiler.heap.JavaClass;
import org.netbeans.lib.profiler.heap.ObjectArrayInstance;
import org.netbeans.lib.profiler.heap.ObjectFieldValue;

/**
 * Goes breadth first from the roots, along strong references and then along each weaker kind. The
 * reader has a search of its own, but that one knows strong paths only, and no static field as a
 * root.
 *
 * <p>An object's <i>position</i> is its place in the order of finding, so a parent's is the lower.
 */
final class Search {
  static final int NO_PARENT = -1;
  private static final String THREAD_LOCAL_ENTRY = "java.lang.ThreadLocal$ThreadLocalMap$Entry";
  private static final String STAGE = "following references";
  private static final int REPORT_EVERY = 1 << 17;

  // By position.
  final long[] ids;
  final int[] parents;
  private final Link[] links;

  private final Dump dump;
  private final BitSet seen;
  private final Map<Link, Link> knownLinks = new HashMap<>();

  /** The positions of objects with a reference too weak to follow when they were reached. */
  private final Map<Strength, BitSet> postponed = new EnumMap<>(Strength.class);

  private Strength weakest = Strength.STRONG;
  private int found;
  private int expanded;

  Search(Dump dump, Stages stages) {
    this.dump = dump;
    ids = new long[dump.size];
    parents = new int[dump.size];
    links = new Link[dump.size];
    seen = new BitSet(dump.size);
    stages.reached(STAGE, 0);
    seed(new Roots(dump));
    for (Strength strength : Strength.values()) {
      weakest = strength;
      postponed.getOrDefault(strength, new BitSet()).stream().forEach(this::expand);
      for (; expanded < found; expanded++) {
        if (expanded % REPORT_EVERY == 0) {
          stages.reached(STAGE, (double) expanded / dump.size);
        }
        expand(expanded);
      }
    }
  }

  /** A static field comes before a variable, which may only be passing through what it holds. */
  private void seed(Roots roots) {
    roots.lastingClasses().forEach(seed -> reach(NO_PARENT, seed.start(), seed.object()));
    int classes = found;
    List<Roots.Seed> later = new ArrayList<>();
    for (Roots.Seed seed : roots.listed()) {
      if (seed.start().root().kind() == Root.Kind.THREAD) {
        reach(NO_PARENT, seed.start(), seed.object());
      } else {
        later.add(seed);
      }
    }
    for (; expanded < classes; expanded++) {
      expand(expanded);
    }
    later.forEach(seed -> reach(NO_PARENT, seed.start(), seed.object()));
  }

  int found() {
    return found;
  }

  Link linkAt(int position) {
    return links[position];
  }

  private void expand(int position) {
    Link link = links[position];
    Shape shape = link.shape();
    if (link.mirror()) {
      expandClass(position, shape);
      return;
    }
    if (!shape.slots.isEmpty()) {
      expandFields(position, shape);
    } else if (shape.name.endsWith("[]") && at(position) instanceof ObjectArrayInstance array) {
      for (Object element : array.getValues()) {
        reach(position, Implicit.ELEMENT, (Instance) element);
      }
    }
    if (!seen.get(dump.numberOf(shape.type))) {
      reach(position, Implicit.CLASS, dump.mirrorOf(shape.type));
    }
  }

  private Instance at(int position) {
    return dump.heap.getInstanceByID(ids[position]);
  }

  private void expandFields(int position, Shape shape) {
    Instance object = at(position);
    List<?> values = object.getFieldValues();
    for (Shape.Slot slot : shape.slots) {
      if (follows(position, slot.strength())) {
        Way way =
            shape.name.equals(THREAD_LOCAL_ENTRY) && slot.name().equals("value")
                ? new InThreadLocal(
                    object.getValueOfField("referent") instanceof Instance key
                        ? key.getInstanceId()
                        : 0)
                : new InField(slot);
        reach(position, way, ((ObjectFieldValue) values.get(slot.index())).getInstance());
      }
    }
  }

  private void expandClass(int position, Shape shape) {
    reach(position, Implicit.LOADER, shape.type.getClassLoader());
    reach(position, Implicit.SUPERCLASS, dump.mirrorOf(shape.type.getSuperClass()));
    if (!follows(position, Shape.strengthOfFieldIn(shape.name))) {
      return;
    }
    for (FieldValue value : Dump.listOf(FieldValue.class, shape.type.getStaticFieldValues())) {
      if (value instanceof ObjectFieldValue reference) {
        String name = value.getField().getName();
        // The JVM lists a class's constants as if they were fields, under names like <this>.
        Way way = name.startsWith("<") ? Implicit.CONSTANT : new InStatic(shape.name, name);
        reach(position, way, reference.getInstance());
      }
    }
  }

  private boolean follows(int position, Strength strength) {
    if (strength.compareTo(weakest) > 0) {
      postponed.computeIfAbsent(strength, unused -> new BitSet()).set(position);
      return false;
    }
    return true;
  }

  private void reach(int parent, Way way, @Nullable Instance object) {
    if (object == null) {
      return;
    }
    int number = dump.numberOf(object);
    if (!seen.get(number)) {
      seen.set(number);
      JavaClass mirrored = dump.mirroredBy(object);
      Shape shape = mirrored == null ? dump.shapeOf(object) : dump.shapeOf(mirrored);
      ids[found] = object.getInstanceId();
      parents[found] = parent;
      links[found++] = knownLinks.computeIfAbsent(new Link(way, shape, mirrored != null), l -> l);
    }
  }
}
