package dev.tenure.recorder.sampling;

/** Spells a type as source code does, and the same way in every run. */
public final class TypeNames {
  private static final String PRIMITIVE_CODES = "ZBCSIJFD";
  private static final String[] PRIMITIVES = {
    "boolean", "byte", "char", "short", "int", "long", "float", "double"
  };

  private TypeNames() {}

  /** Takes a name in the form of {@link Class#getName}. */
  public static String of(String name) {
    if (name.startsWith("[L")) {
      return of(name.substring(2, name.length() - 1)) + "[]";
    } else if (name.startsWith("[[")) {
      return of(name.substring(1)) + "[]";
    } else if (name.startsWith("[")) {
      return PRIMITIVES[PRIMITIVE_CODES.indexOf(name.charAt(1))] + "[]";
    }
    // A generated class's name ends in a serial number or an address.
    int lambda = name.indexOf("$$Lambda");
    int hidden = Math.max(name.indexOf('/'), name.indexOf("+0x"));
    return lambda >= 0
        ? name.substring(0, lambda) + "$$Lambda"
        : hidden >= 0 ? name.substring(0, hidden) : name;
  }
}
