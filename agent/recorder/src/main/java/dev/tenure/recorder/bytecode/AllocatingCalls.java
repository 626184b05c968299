package dev.tenure.recorder.bytecode;

import static org.objectweb.asm.Opcodes.*;

import org.jspecify.annotations.Nullable;

/**
 * The JDK's methods that allocate with no instruction to rewrite, or lose it to an intrinsic. Their
 * callers are probed and their bodies are not, so each object is counted once.
 */
final class AllocatingCalls {
  private AllocatingCalls() {}

  /** The probe for the result of a call, or null if the call is not one of these. */
  static @Nullable ProbeKind probeFor(ClassFile file, int opcode, int reference) {
    int descriptor = file.descriptorOf(reference);
    if (opcode != INVOKEDYNAMIC) {
      return probeFor(file, opcode, file.ownerOf(reference), file.nameOf(reference), descriptor);
    }
    // A lambda that captures nothing is made once, and each later call returns the same object.
    return !file.startsWith(descriptor, "()")
            && file.is(file.bootstrapOwnerOf(reference), "java/lang/invoke/LambdaMetafactory")
        ? ProbeKind.OBJECT
        : null;
  }

  /** Whether a method of the class is one of these, and so gets no probes inside. */
  static boolean isProbedAtCallers(ClassFile file, int name, int descriptor) {
    return probeFor(file, INVOKESTATIC, file.className(), name, descriptor) != null;
  }

  private static @Nullable ProbeKind probeFor(
      ClassFile file, int opcode, int owner, int name, int descriptor) {
    switch (file.charAt(name, 0)) {
      case 'a':
        if (file.is(owner, "sun/misc/Unsafe") && file.is(name, "allocateInstance")) {
          return ProbeKind.OBJECT;
        }
        return file.is(owner, "jdk/internal/misc/Unsafe")
                && file.startsWith(name, "allocateUninitializedArray")
            ? ProbeKind.ANY
            : null;
      case 'c':
        if (file.is(name, "clone") && file.is(descriptor, "()Ljava/lang/Object;")) {
          return probeForClone(file, opcode, owner);
        }
        return file.is(owner, "java/util/Arrays") && file.startsWith(name, "copyOf")
            ? ProbeKind.ARRAY
            : null;
      case 'n':
        if (!file.is(name, "newInstance")) {
          return null;
        } else if (file.is(owner, "java/lang/reflect/Array")) {
          return file.startsWith(descriptor, "(Ljava/lang/Class;[")
              ? ProbeKind.NESTED
              : ProbeKind.ANY;
        }
        return file.is(owner, "java/lang/reflect/Constructor") || file.is(owner, "java/lang/Class")
            ? ProbeKind.OBJECT
            : null;
      default:
        return null;
    }
  }

  private static @Nullable ProbeKind probeForClone(ClassFile file, int opcode, int owner) {
    if (file.charAt(owner, 0) == '[') {
      return ProbeKind.ARRAY;
    }
    // A virtual call may reach an override, which has a probe of its own.
    return opcode == INVOKESPECIAL && file.is(owner, "java/lang/Object") ? ProbeKind.OBJECT : null;
  }
}
