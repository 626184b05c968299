package dev.tenure.recorder.area;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Has the constructor of OutOfMemoryError leave its message with the probe. That shows the errors
 * for direct buffers and threads. Those for heap and metaspace are made in advance, and run no
 * code.
 */
final class ErrorHook implements ClassFileTransformer {
  /** For the JVM, since the change outlasts a recording and each redefinition costs metaspace. */
  private static volatile boolean installed;

  /** One short pause, unless the class has been rewritten with others since the hook was added. */
  void ensureInstalled(Instrumentation instrumentation) {
    try {
      if (!installed) {
        instrumentation.retransformClasses(OutOfMemoryError.class);
      }
    } catch (UnmodifiableClassException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (redefined != OutOfMemoryError.class) {
      return null;
    }
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(bytes).accept(new Inserter(writer), 0);
    installed = true;
    return writer.toByteArray();
  }

  private static final class Inserter extends ClassVisitor {
    Inserter(ClassVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        String @Nullable [] thrown) {
      MethodVisitor code = super.visitMethod(access, name, descriptor, signature, thrown);
      if (name.equals("<init>") && descriptor.equals("(Ljava/lang/String;)V")) {
        // A writer appends whatever it is given, so these two come before the method's own code.
        code.visitVarInsn(Opcodes.ALOAD, 1);
        code.visitFieldInsn(
            Opcodes.PUTSTATIC, "java/lang/TenureProbe", "outOfMemoryMessage", "Ljava/lang/String;");
      }
      return code;
    }
  }
}
