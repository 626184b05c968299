package dev.tenure.recorder.instrument;

import dev.tenure.recorder.hotspot.AllocationMeter;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Loads all that the transformer needs before it is installed. If it first needed a class while
 * that very class was being loaded, the JVM would remember the failure for ever.
 */
final class WarmUp {
  /** ASM's classes for input that the sample does not have. */
  private static final String[] RARE = {
    "AnnotationWriter",
    "Attribute",
    "Attribute$Set",
    "ClassTooLargeException",
    "ConstantDynamic",
    "CurrentFrame",
    "Edge",
    "FieldWriter",
    "Frame",
    "Handler",
    "MethodTooLargeException",
    "ModuleWriter",
    "RecordComponentWriter",
    "TypePath"
  };

  private WarmUp() {}

  static void run(AllocationMeter meter) throws ClassNotFoundException {
    for (String name : RARE) {
      Class.forName("org.objectweb.asm." + name);
    }
    Transformer transformer = new Transformer(meter, new RewriteLog());
    for (byte[] bytes : new byte[][] {sample(), new byte[0]}) {
      byte[] unused = transformer.transform(null, "Sample", null, null, bytes);
    }
  }

  /** A class with each kind of site, in a method that is given up for its length. Never defined. */
  private static byte[] sample() {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V1_8, 0, "Sample", null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "run", "()V", null, null);
    Label label = new Label();
    code.visitTypeInsn(Opcodes.NEW, "Sample");
    code.visitInsn(Opcodes.DUP);
    code.visitJumpInsn(Opcodes.GOTO, label);
    code.visitLabel(label);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, "Sample", "<init>", "()V", false);
    code.visitLdcInsn(1L);
    code.visitLdcInsn(1.0);
    code.visitLdcInsn(1.0f);
    code.visitInvokeDynamicInsn(
        "run", "()V", new Handle(Opcodes.H_INVOKESTATIC, "Sample", "run", "()V", false));
    code.visitMaxs(0xFFFF, 0);
    return writer.toByteArray();
  }
}
