package dev.tenure.it.portable;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.GregorianCalendar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import org.openjdk.jol.info.ClassLayout;
import org.openjdk.jol.info.FieldLayout;

/** Keeps objects of the named classes and some of the JDK's, and prints what JOL finds in each. */
public final class Shapes {
  static final List<Object> KEPT = new ArrayList<>();

  private Shapes() {}

  public static void main(String[] classNames) throws ReflectiveOperationException {
    for (String name : classNames) {
      KEPT.add(Class.forName(name).getConstructor().newInstance());
    }
    KEPT.add(new TreeMap<String, String>());
    KEPT.add(new LinkedHashMap<String, String>());
    KEPT.add(new BitSet());
    KEPT.add(new GregorianCalendar());
    // Types that nothing else allocates, so that the mean of each is known.
    for (int length = 0; length < 12; length++) {
      KEPT.add(new Shapes[length]);
      KEPT.add(new float[length + length / 5]);
    }
    System.gc();

    if (Boolean.getBoolean("unmeasured")) {
      return;
    }
    for (Object object : KEPT) {
      ClassLayout layout = ClassLayout.parseInstance(object);
      long fieldBytes = layout.fields().stream().mapToLong(FieldLayout::size).sum();
      System.out.printf(
          "jol %s %d %d %d%n",
          object.getClass().getTypeName(), layout.instanceSize(), layout.headerSize(), fieldBytes);
    }
  }
}
