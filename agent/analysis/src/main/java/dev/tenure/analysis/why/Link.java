package dev.tenure.analysis.why;

/**
 * How the search came to an object. Millions of objects share a few thousand links.
 *
 * @param shape of the object, or of the class that it stands for if it is a {@code mirror}
 */
record Link(Way way, Shape shape, boolean mirror) {
  /** What leads to an object. */
  sealed interface Way {}

  /** {@code thread} is empty if the root is no thread's. */
  record Start(Root root, String thread) implements Way {}

  record InField(Shape.Slot slot) implements Way {}

  record InStatic(String owner, String name) implements Way {}

  /** The value that a thread has for the ThreadLocal with this id. */
  record InThreadLocal(long keyId) implements Way {}

  /** References that are no field. */
  enum Implicit implements Way {
    ELEMENT("element"),
    CLASS("its class"),
    SUPERCLASS("its superclass"),
    LOADER("its class loader"),
    CONSTANT("its constants");

    final String words;

    Implicit(String words) {
      this.words = words;
    }
  }

  String type() {
    return mirror ? "class " + shape.name : shape.name;
  }

  Strength strength() {
    if (way instanceof InStatic field) {
      return Shape.strengthOfFieldIn(field.owner());
    }
    return way instanceof InField field ? field.slot().strength() : Strength.STRONG;
  }
}
