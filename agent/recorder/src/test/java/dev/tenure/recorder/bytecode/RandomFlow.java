package dev.tenure.recorder.bytecode;

import static org.objectweb.asm.Opcodes.*;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;

/**
 * A legal method that allocates amid loops, switches, handlers and subroutines at every alignment.
 * It returns a hash of the path that it took.
 */
final class RandomFlow {
  private static final int HASH = 0;

  private final Random random;
  private final boolean old;
  private final Assembler asm;
  private int locals = HASH + 1;

  RandomFlow(Random random) {
    this.random = random;
    old = random.nextInt(4) == 0;
    asm = old ? new Assembler(V1_4, ClassWriter.COMPUTE_MAXS) : new Assembler();
  }

  byte[] generate() {
    asm.op(ICONST_1).local(ISTORE, HASH);
    block(3).local(ILOAD, HASH);
    asm.code.visitMethodInsn(
        INVOKESTATIC, "java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;", false);
    return asm.returnTop();
  }

  private Assembler block(int depth) {
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      asm.local(ILOAD, HASH).code.visitLdcInsn(random.nextInt() | 1);
      asm.op(IMUL, ICONST_1, IADD).local(ISTORE, HASH);
      statement(depth - 1, random.nextInt(depth == 0 ? 3 : 8));
    }
    return asm;
  }

  private void statement(int depth, int kind) {
    Label start = new Label();
    Label end = new Label();
    // Now and then one that only a wide instruction reaches.
    int local = random.nextInt(8) == 0 ? 300 + locals++ : locals++;
    switch (kind) {
      case 0 -> asm.repeat(random.nextInt(4), () -> asm.op(NOP)).thing().op(POP);
      case 1 -> asm.repeat(random.nextInt(10), () -> asm.thing().op(POP));
      case 2 -> {
        asm.newThing().op(DUP, ICONST_1).type(ANEWARRAY, Assembler.THING);
        choice(2).jump(IFEQ, end).op(POP).thing().at(end).init("Ljava/lang/Object;").op(POP);
      }
      case 3 -> {
        asm.op(ICONST_2).local(ISTORE, local).at(start);
        block(depth).code.visitIincInsn(local, -1);
        asm.local(ILOAD, local).jump(IFNE, start);
      }
      case 4 -> select(depth, end);
      case 5 -> {
        Label handler = new Label();
        asm.code.visitTryCatchBlock(start, handler, handler, "java/lang/ArithmeticException");
        asm.at(start).thing().op(POP, ICONST_1);
        choice(2).op(IDIV, POP).thing().op(POP).jump(GOTO, end).at(handler).op(POP);
        block(depth).at(end);
      }
      case 6 -> {
        if (old) {
          asm.jump(JSR, start).jump(JSR, start).jump(GOTO, end).at(start).local(ASTORE, local);
          block(0).local(RET, local).at(end);
        }
      }
      default -> {
        choice(2).jump(IFEQ, end);
        block(depth).at(end);
      }
    }
  }

  private void select(int depth, Label end) {
    Label[] cases = Stream.generate(Label::new).limit(1 + random.nextInt(3)).toArray(Label[]::new);
    choice(4);
    if (random.nextBoolean()) {
      asm.code.visitTableSwitchInsn(0, cases.length - 1, end, cases);
    } else {
      asm.code.visitLookupSwitchInsn(end, IntStream.range(0, cases.length).toArray(), cases);
    }
    for (Label each : cases) {
      asm.at(each);
      block(depth);
    }
    asm.at(end);
  }

  /** Pushes a number below the bound that depends on the path so far. */
  private Assembler choice(int bound) {
    return asm.local(ILOAD, HASH).op(ICONST_5, IUSHR, ICONST_0 + bound, IREM);
  }
}
