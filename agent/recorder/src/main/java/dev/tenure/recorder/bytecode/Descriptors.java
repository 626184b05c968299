package dev.tenure.recorder.bytecode;

/** How many slots of the operand stack the types in a descriptor take. */
final class Descriptors {
  private Descriptors() {}

  static int argumentSlots(ClassFile file, int descriptor) {
    int slots = 0;
    for (int at = 1; file.charAt(descriptor, at) != ')'; at = after(file, descriptor, at)) {
      slots += slotsOf(file.charAt(descriptor, at));
    }
    return slots;
  }

  /** Of a field's type or a method's result. */
  static int valueSlots(ClassFile file, int descriptor) {
    int length = file.first(descriptor);
    boolean array = length > 1 && file.charAt(descriptor, length - 2) == '[';
    return array ? 1 : slotsOf(file.charAt(descriptor, length - 1));
  }

  private static int after(ClassFile file, int descriptor, int type) {
    int at = type;
    while (file.charAt(descriptor, at) == '[') {
      at++;
    }
    if (file.charAt(descriptor, at) == 'L') {
      while (file.charAt(descriptor, at) != ';') {
        at++;
      }
    }
    return at + 1;
  }

  private static int slotsOf(int letter) {
    return letter == 'V' ? 0 : letter == 'J' || letter == 'D' ? 2 : 1;
  }
}
