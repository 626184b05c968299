package dev.tenure.recorder.bytecode;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.V17;

import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Writes a subclass of {@link Thing} with code that javac would not, starting in {@code run()}. */
final class Assembler {
  static final String NAME = "Generated";
  static final String THING = Type.getInternalName(Thing.class);

  final ClassWriter writer;
  MethodVisitor code;

  Assembler() {
    this(V17, ClassWriter.COMPUTE_FRAMES);
  }

  Assembler(int version, int computed) {
    writer = new ClassWriter(computed);
    writer.visit(version, ACC_PUBLIC, NAME, null, THING, null);
    code = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "run", "()Ljava/lang/Object;", null, null);
  }

  /** Ends the method in hand and starts another. */
  Assembler method(int access, String name, String descriptor) {
    code.visitMaxs(0, 0);
    code = writer.visitMethod(access, name, descriptor, null, null);
    return this;
  }

  byte[] finish() {
    code.visitMaxs(0, 0);
    return writer.toByteArray();
  }

  /** Returns the top of the stack from the method in hand, and finishes. */
  byte[] returnTop() {
    return op(ARETURN).finish();
  }

  Assembler op(int... opcodes) {
    for (int opcode : opcodes) {
      code.visitInsn(opcode);
    }
    return this;
  }

  Assembler repeat(int times, Runnable step) {
    for (int i = 0; i < times; i++) {
      step.run();
    }
    return this;
  }

  Assembler local(int opcode, int index) {
    code.visitVarInsn(opcode, index);
    return this;
  }

  Assembler jump(int opcode, Label target) {
    code.visitJumpInsn(opcode, target);
    return this;
  }

  Assembler at(Label label) {
    code.visitLabel(label);
    return this;
  }

  Assembler type(int opcode, String type) {
    code.visitTypeInsn(opcode, type);
    return this;
  }

  Assembler newThing() {
    return type(NEW, THING);
  }

  Assembler init(String arguments) {
    return init(THING, arguments);
  }

  Assembler init(String owner, String arguments) {
    code.visitMethodInsn(INVOKESPECIAL, owner, "<init>", "(" + arguments + ")V", false);
    return this;
  }

  /** What javac makes of {@code new Thing()}, in 7 bytes. */
  Assembler thing() {
    return newThing().op(DUP).init("");
  }

  Assembler decoy() {
    code.visitFieldInsn(GETSTATIC, THING, "DECOY", "Ljava/lang/Object;");
    return this;
  }
}
