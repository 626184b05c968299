package dev.tenure.recorder.bytecode;

import dev.tenure.recorder.bytecode.OperandStack.Birth;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Follows the object of each NEW through the operand stack, to prove where a constructor call
 * leaves it on top. It makes one pass, needs no stack map frames and loads no class.
 */
final class NewObjectTracker extends MethodVisitor {
  /** What is known at a label, kept in its {@code info}. */
  private static final class Target {
    @Nullable OperandStack stack;
    boolean passed;

    Target(@Nullable OperandStack stack) {
      this.stack = stack;
    }
  }

  private final ProbeInserter probes;
  private @Nullable OperandStack stack;
  private boolean reachable = true;
  private int births;
  private int forks;

  NewObjectTracker(ProbeInserter probes) {
    super(Opcodes.ASM9, probes);
    this.probes = probes;
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    super.visitTypeInsn(opcode, type);
    if (opcode == Opcodes.NEW) {
      stack = new Birth(type, probes.line(), births, forks, stack).slot;
      probes.born(births++);
    } else {
      step(opcode);
    }
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    if (stack == null) {
      return;
    }
    int sizes = Type.getArgumentsAndReturnSizes(descriptor);
    int withReceiver = sizes >> 2;
    // Null for super(...) and this(...), whose receiver came from no NEW.
    OperandStack receiver =
        name.equals("<init>") ? OperandStack.replace(stack, withReceiver - 1, 0) : null;
    Birth born = OperandStack.peek(receiver, 0);
    replace(opcode == Opcodes.INVOKESTATIC ? withReceiver - 1 : withReceiver, sizes & 3);
    if (born != null) {
      // Scala drops the DUP of an object that it does not use. One can be put back if the object
      // lay untouched since its NEW, with no jump or frame that would have to know of the copy.
      boolean untouched = receiver == born.slot && forks == born.forks;
      if (untouched || OperandStack.peek(stack, 0) == born) {
        probes.probeConstructed(born, untouched);
      }
      stack = OperandStack.without(stack, born);
    }
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    int sizes = Type.getArgumentsAndReturnSizes(descriptor);
    replace((sizes >> 2) - 1, sizes & 3);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    super.visitFieldInsn(opcode, owner, name, descriptor);
    int size = descriptor.equals("J") || descriptor.equals("D") ? 2 : 1;
    int receiver = opcode == Opcodes.GETFIELD || opcode == Opcodes.PUTFIELD ? 1 : 0;
    boolean reads = opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC;
    replace(reads ? receiver : receiver + size, reads ? size : 0);
  }

  @Override
  public void visitLdcInsn(Object value) {
    super.visitLdcInsn(value);
    int size = value instanceof Long || value instanceof Double ? 2 : 1;
    replace(0, value instanceof ConstantDynamic ? ((ConstantDynamic) value).getSize() : size);
  }

  @Override
  public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
    super.visitMultiANewArrayInsn(descriptor, dimensions);
    replace(dimensions, 1);
  }

  @Override
  public void visitInsn(int opcode) {
    super.visitInsn(opcode);
    step(opcode);
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    super.visitIntInsn(opcode, operand);
    step(opcode);
  }

  @Override
  public void visitVarInsn(int opcode, int variable) {
    super.visitVarInsn(opcode, variable);
    step(opcode);
  }

  @Override
  public void visitJumpInsn(int opcode, Label label) {
    super.visitJumpInsn(opcode, label);
    if (opcode == Opcodes.JSR) {
      stack = null; // A subroutine may do anything to it.
    }
    branch(opcode, label);
  }

  @Override
  public void visitTableSwitchInsn(int min, int max, Label fallback, Label... labels) {
    super.visitTableSwitchInsn(min, max, fallback, labels);
    branch(Opcodes.TABLESWITCH, fallback, labels);
  }

  @Override
  public void visitLookupSwitchInsn(Label fallback, int[] keys, Label[] labels) {
    super.visitLookupSwitchInsn(fallback, keys, labels);
    branch(Opcodes.LOOKUPSWITCH, fallback, labels);
  }

  @Override
  public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
    super.visitTryCatchBlock(start, end, handler, type);
    arrive(handler, null);
  }

  @Override
  public void visitLabel(Label label) {
    super.visitLabel(label);
    // With no way in so far, only a later jump leads here, and nothing is assumed.
    if (reachable || label.info == null) {
      arrive(label, stack);
    }
    Target target = (Target) label.info;
    target.passed = true;
    stack = target.stack;
    reachable = true;
  }

  @Override
  public void visitFrame(int type, int locals, Object[] local, int depth, Object[] operands) {
    super.visitFrame(type, locals, local, depth, operands);
    forks++;
  }

  private void branch(int opcode, Label first, Label... others) {
    forks++;
    OperandStack after = StackEffects.apply(opcode, stack);
    arrive(first, after);
    for (Label label : others) {
      arrive(label, after);
    }
    step(opcode);
  }

  private void arrive(Label label, @Nullable OperandStack arriving) {
    Target target = (Target) label.info;
    if (target == null) {
      label.info = new Target(arriving);
      return;
    }
    OperandStack merged = OperandStack.merge(target.stack, arriving);
    if (target.passed && merged != target.stack) {
      probes.giveUp("a loop moves an object that is not yet constructed");
    }
    target.stack = merged;
  }

  private void step(int opcode) {
    reachable = StackEffects.fallsThrough(opcode);
    stack = reachable ? StackEffects.apply(opcode, stack) : null;
  }

  private void replace(int popped, int pushed) {
    stack = OperandStack.replace(stack, popped, pushed);
  }
}
