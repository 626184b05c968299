package dev.tenure.recorder.bytecode;

import static org.objectweb.asm.Opcodes.*;

import org.jspecify.annotations.Nullable;

/**
 * The JDK's methods that allocate with no instruction to rewrite, or lose it to an intrinsic. Their
 * callers are probed and their bodies are not, so each object is counted once.
 */
final class AllocatingCalls {
  /** A method's name, owner and descriptor, of which a final * matches anything. */
  private static final class Call {
    final ProbeKind kind;
    final char initial;
    private final String[] starts = new String[3];
    private final boolean[] open = new boolean[3];

    Call(ProbeKind kind, String... patterns) {
      this.kind = kind;
      initial = patterns[0].charAt(0);
      for (int i = 0; i < patterns.length; i++) {
        open[i] = patterns[i].endsWith("*");
        starts[i] = patterns[i].substring(0, patterns[i].length() - (open[i] ? 1 : 0));
      }
    }

    boolean matches(ClassFile file, int name, int owner, int descriptor) {
      for (int i = 0; i < starts.length; i++) {
        int text = i == 0 ? name : i == 1 ? owner : descriptor;
        if (!(open[i] || file.first(text) == starts[i].length())
            || !file.startsWith(text, starts[i])) {
          return false;
        }
      }
      return true;
    }
  }

  private static final Call OBJECT_CLONE =
      new Call(ProbeKind.OBJECT, "clone", "java/lang/Object", "()Ljava/lang/Object;");

  /** The first match counts. */
  private static final Call[] CALLS = {
    OBJECT_CLONE,
    new Call(ProbeKind.ARRAY, "clone", "[*", "()Ljava/lang/Object;"),
    new Call(ProbeKind.ARRAY, "copyOf*", "java/util/Arrays", "*"),
    new Call(ProbeKind.NESTED, "newInstance", "java/lang/reflect/Array", "(Ljava/lang/Class;[*"),
    new Call(ProbeKind.ANY, "newInstance", "java/lang/reflect/Array", "*"),
    new Call(ProbeKind.OBJECT, "newInstance", "java/lang/reflect/Constructor", "*"),
    new Call(ProbeKind.OBJECT, "newInstance", "java/lang/Class", "*"),
    new Call(ProbeKind.OBJECT, "allocateInstance", "sun/misc/Unsafe", "*"),
    new Call(ProbeKind.ANY, "allocateUninitializedArray*", "jdk/internal/misc/Unsafe", "*")
  };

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
    int initial = file.charAt(name, 0);
    for (Call call : CALLS) {
      if (call.initial == initial && call.matches(file, name, owner, descriptor)) {
        // A virtual call may reach an override, which has a probe of its own.
        return call == OBJECT_CLONE && opcode != INVOKESPECIAL ? null : call.kind;
      }
    }
    return null;
  }
}
