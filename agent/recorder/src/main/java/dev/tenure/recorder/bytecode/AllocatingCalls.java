package dev.tenure.recorder.bytecode;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;

/**
 * The JDK's methods that allocate with no instruction to rewrite, or lose it to an intrinsic. Their
 * callers are probed and their bodies are not, so each object is counted once.
 */
final class AllocatingCalls {
  private AllocatingCalls() {}

  /** Whether a call by this name, to some class, is one of these. */
  static boolean hasOneNamed(String name) {
    return name.equals("clone")
        || name.equals("newInstance")
        || name.startsWith("copyOf")
        || name.startsWith("allocate");
  }

  /** The probe for the result of a call, or null if the call is not one of these. */
  static @Nullable ProbeKind probeFor(int opcode, String owner, String name, String descriptor) {
    if (!hasOneNamed(name)) {
      return null;
    } else if (name.equals("clone") && descriptor.equals("()Ljava/lang/Object;")) {
      if (owner.charAt(0) == '[') {
        return ProbeKind.ARRAY;
      }
      // A virtual call may reach an override, which has a probe of its own.
      return opcode == Opcodes.INVOKESPECIAL && owner.equals("java/lang/Object")
          ? ProbeKind.OBJECT
          : null;
    }
    switch (owner) {
      case "java/util/Arrays":
        return name.startsWith("copyOf") ? ProbeKind.ARRAY : null;
      case "java/lang/reflect/Array":
        return name.equals("newInstance")
            ? (descriptor.contains("[I") ? ProbeKind.NESTED : ProbeKind.ANY)
            : null;
      case "java/lang/Class":
      case "java/lang/reflect/Constructor":
        return name.equals("newInstance") ? ProbeKind.OBJECT : null;
      case "sun/misc/Unsafe":
        return name.equals("allocateInstance") ? ProbeKind.OBJECT : null;
      case "jdk/internal/misc/Unsafe":
        return name.startsWith("allocateUninitializedArray") ? ProbeKind.ANY : null;
      default:
        return null;
    }
  }

  /** Whether a method is one of these, and so gets no probes inside. */
  static boolean isProbedAtCallers(String owner, String name, String descriptor) {
    return probeFor(Opcodes.INVOKESTATIC, owner, name, descriptor) != null;
  }

  /** A lambda that captures nothing is made once, and each later call returns the same object. */
  static boolean makesLambda(Handle bootstrap, String descriptor) {
    return bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        && !descriptor.startsWith("()");
  }
}
