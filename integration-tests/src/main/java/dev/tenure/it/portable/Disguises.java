package dev.tenure.it.portable;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Allocates in each of the ways that have no NEW, from cold until compiled. It prints each way's
 * name, and the bytes that the VM counted for it.
 */
public final class Disguises implements Cloneable {
  /** One way, in a method of that name. */
  public interface Way {
    Object make(int round) throws Exception;
  }

  private static final int[] INTS = new int[8];
  private static final String[] STRINGS = {"a", "b"};

  static volatile @Nullable Object sink;

  static Object lambda(int round) {
    return (IntSupplier) () -> round;
  }

  static Object arrayClone() {
    return INTS.clone();
  }

  Object objectClone() throws CloneNotSupportedException {
    return super.clone();
  }

  static Object copy() {
    return Arrays.copyOf(STRINGS, 4);
  }

  static Object reflectArray() {
    return Array.newInstance(Long.class, 2);
  }

  static Object reflectObject(Constructor<?> constructor) throws ReflectiveOperationException {
    return constructor.newInstance((Object[]) null);
  }

  @SuppressWarnings({"deprecation", "ClassNewInstance"})
  static Object reflectClass() throws ReflectiveOperationException {
    return Disguises.class.newInstance();
  }

  static Object concatenate(int round) {
    return "round " + round;
  }

  public static void main(String[] args) throws Exception {
    int rounds = Integer.parseInt(args[0]);
    Disguises original = new Disguises();
    Constructor<?> constructor = Disguises.class.getConstructor();
    measure("lambda", rounds, Disguises::lambda);
    measure("arrayClone", rounds, round -> arrayClone());
    measure("objectClone", rounds, round -> original.objectClone());
    measure("copy", rounds, round -> copy());
    measure("reflectArray", rounds, round -> reflectArray());
    measure("reflectObject", rounds, round -> reflectObject(constructor));
    measure("reflectClass", rounds, round -> reflectClass());
    measure("concatenate", rounds, Disguises::concatenate);
  }

  @SuppressWarnings("deprecation") // Its replacement, threadId, came with Java 19.
  public static void measure(String name, int rounds, Way way) throws Exception {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long id = Thread.currentThread().getId();
    long before = threads.getThreadAllocatedBytes(id);
    for (int round = 0; round < rounds; round++) {
      sink = way.make(round);
    }
    System.out.println(name + " " + (threads.getThreadAllocatedBytes(id) - before));
  }
}
