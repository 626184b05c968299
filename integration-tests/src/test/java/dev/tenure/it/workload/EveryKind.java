package dev.tenure.it.workload;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.function.IntSupplier;

/** Makes a known number of objects in each way that Java has, on several threads. */
public final class EveryKind implements Cloneable {
  public static final int THREADS = 3;
  public static final int ROUNDS = 4000;

  private static final int[] INTS = {1, 2, 3};
  private static final String[] STRINGS = {"a", "b"};

  static volatile Object sink;

  static void plain() {
    sink = new EveryKind();
  }

  static void array() {
    sink = new long[5];
  }

  static void nested() {
    sink = new short[2][3];
  }

  static void arrayClone() {
    sink = INTS.clone();
  }

  void objectClone() throws CloneNotSupportedException {
    sink = super.clone();
  }

  static void copy() {
    sink = Arrays.copyOf(STRINGS, 4);
  }

  static void reflectArray() {
    sink = Array.newInstance(Long.class, 2);
  }

  static void reflectObject() throws ReflectiveOperationException {
    sink = EveryKind.class.getConstructor().newInstance();
  }

  static void lambda(int captured) {
    sink = (IntSupplier) () -> captured;
  }

  static void insideJdk(int number) {
    sink = Long.valueOf(1000L + number);
  }

  public static void main(String[] args) throws InterruptedException {
    Thread[] threads = new Thread[THREADS];
    Arrays.setAll(threads, i -> new Thread(new EveryKind()::work));
    Arrays.stream(threads).forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
  }

  private void work() {
    try {
      for (int i = 0; i < ROUNDS; i++) {
        plain();
        array();
        nested();
        arrayClone();
        objectClone();
        copy();
        reflectArray();
        reflectObject();
        lambda(i);
        insideJdk(i);
      }
    } catch (ReflectiveOperationException | CloneNotSupportedException e) {
      throw new IllegalStateException(e);
    }
  }
}
