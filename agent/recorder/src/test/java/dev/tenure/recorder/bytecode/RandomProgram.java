package dev.tenure.recorder.bytecode;

import static org.objectweb.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.objectweb.asm.Label;

/** A legal method that juggles objects before their constructors run, and knows where they are. */
final class RandomProgram {
  /** Stands for any value but an object that awaits its constructor. */
  private static final int OTHER = 0;

  private final Assembler asm = new Assembler();
  private final Random random;

  /** Top first. Each NEW has a number, negated in a copy that has passed through a local. */
  private final List<Integer> stack = new ArrayList<>();

  private final List<Integer> leftOnTop = new ArrayList<>();

  /** The NEWs that no instruction has read, with no jump since. */
  private final Set<Integer> untouched = new HashSet<>();

  private int news;
  private int constructed;

  RandomProgram(Random random) {
    this.random = random;
  }

  byte[] generate(int steps) {
    for (int step = 0; step < steps; step++) {
      while (stack.size() < 4) {
        asm.decoy();
        stack.add(0, OTHER);
      }
      step();
    }
    return asm.decoy().returnTop();
  }

  /** In order of construction, the objects that lay untouched, or ended on top of the stack. */
  List<Integer> leftOnTop() {
    return leftOnTop;
  }

  private void step() {
    switch (random.nextInt(16)) {
      case 0, 1, 2 -> {
        asm.newThing();
        stack.add(0, ++news);
        untouched.add(news);
      }
      case 3, 4 -> copy(DUP, 1, 0);
      case 5 -> copy(DUP_X1, 1, 1);
      case 6 -> copy(DUP_X2, 1, 2);
      case 7 -> {
        int under = random.nextInt(3);
        copy(DUP2 + under, 2, under);
      }
      case 8 -> {
        touch(2).op(SWAP);
        Collections.swap(stack, 0, 1);
      }
      case 9 -> {
        int count = 1 + random.nextInt(2);
        asm.op(count == 1 ? POP : POP2);
        stack.subList(0, count).clear();
      }
      case 10 -> {
        touch(1).local(ASTORE, 0).local(ALOAD, 0);
        stack.set(0, -Math.abs(stack.get(0)));
      }
      case 11 -> pushInt(2).op(POP);
      default -> construct();
    }
  }

  private void copy(int opcode, int count, int under) {
    touch(count + under).op(opcode);
    stack.addAll(count + under, List.copyOf(stack.subList(0, count)));
  }

  private Assembler touch(int slots) {
    stack.subList(0, slots).forEach(untouched::remove);
    return asm;
  }

  private void construct() {
    int receiver = stack.get(0);
    if (receiver == OTHER) {
      return;
    }
    if (random.nextInt(4) == 0) {
      either(this::callConstructor, this::callConstructor);
    } else {
      callConstructor();
    }
    stack.remove(0);
    if (untouched.contains(receiver) || (receiver > 0 && stack.get(0) == receiver)) {
      leftOnTop.add(constructed);
    }
    constructed++;
    stack.replaceAll(value -> Math.abs(value) == Math.abs(receiver) ? OTHER : value);
  }

  private void callConstructor() {
    switch (random.nextInt(4)) {
      case 0 -> asm.init("");
      case 1 -> asm.decoy().init("Ljava/lang/Object;");
      case 2 -> pushInt(2).op(I2L, DCONST_1).init("JD");
      default -> pushInt(2).init("I");
    }
  }

  private Assembler pushInt(int depth) {
    switch (depth == 0 ? 0 : random.nextInt(6)) {
      case 0 -> asm.op(ICONST_0 + random.nextInt(2));
      case 1 -> pushInt(depth - 1).op(I2L, LCONST_1, LADD, ICONST_1, LSHL, LCONST_0, LCMP);
      case 2 -> pushInt(depth - 1).op(I2D, DUP2, DMUL, D2F, FCONST_1, FCMPL);
      case 3 -> asm.decoy().type(INSTANCEOF, Assembler.THING);
      case 4 -> either(() -> pushInt(depth - 1), () -> pushInt(depth - 1));
      default -> {
        asm.code.visitLdcInsn(random.nextLong());
        asm.code.visitMethodInsn(INVOKESTATIC, "java/lang/Long", "signum", "(J)I", false);
      }
    }
    return asm;
  }

  private void either(Runnable first, Runnable second) {
    Label one = new Label();
    Label other = new Label();
    Label end = new Label();
    untouched.clear();
    pushInt(0);
    switch (random.nextInt(3)) {
      case 0 -> asm.jump(IFEQ, other);
      case 1 -> asm.code.visitTableSwitchInsn(0, 0, one, other);
      default -> asm.code.visitLookupSwitchInsn(one, new int[] {0}, new Label[] {other});
    }
    asm.at(one);
    first.run();
    asm.jump(GOTO, end).at(other);
    second.run();
    asm.at(end);
  }
}
