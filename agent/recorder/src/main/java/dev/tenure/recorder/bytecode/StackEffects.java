package dev.tenure.recorder.bytecode;

import static org.objectweb.asm.Opcodes.*;

import org.jspecify.annotations.Nullable;

/** What each instruction does to the operand stack, in slots. */
final class StackEffects {
  private static final byte[] POPPED = new byte[256];
  private static final byte[] PUSHED = new byte[256];

  static {
    define(
        0,
        1,
        ACONST_NULL,
        ICONST_M1,
        ICONST_0,
        ICONST_1,
        ICONST_2,
        ICONST_3,
        ICONST_4,
        ICONST_5,
        FCONST_0,
        FCONST_1,
        FCONST_2,
        BIPUSH,
        SIPUSH,
        LDC,
        Code.LDC_W,
        ILOAD,
        FLOAD,
        ALOAD);
    define(0, 2, LCONST_0, LCONST_1, DCONST_0, DCONST_1, Code.LDC2_W, LLOAD, DLOAD);
    define(
        1,
        0,
        ISTORE,
        FSTORE,
        ASTORE,
        POP,
        IFEQ,
        IFNE,
        IFLT,
        IFGE,
        IFGT,
        IFLE,
        IFNULL,
        IFNONNULL,
        TABLESWITCH,
        LOOKUPSWITCH,
        MONITORENTER,
        MONITOREXIT);
    define(
        1,
        1,
        INEG,
        FNEG,
        I2F,
        F2I,
        I2B,
        I2C,
        I2S,
        NEWARRAY,
        ANEWARRAY,
        ARRAYLENGTH,
        CHECKCAST,
        INSTANCEOF);
    define(1, 2, I2L, I2D, F2L, F2D);
    define(
        2, 0, LSTORE, DSTORE, POP2, IF_ICMPEQ, IF_ICMPNE, IF_ICMPLT, IF_ICMPGE, IF_ICMPGT,
        IF_ICMPLE, IF_ACMPEQ, IF_ACMPNE);
    define(
        2, 1, IALOAD, FALOAD, AALOAD, BALOAD, CALOAD, SALOAD, IADD, FADD, ISUB, FSUB, IMUL, FMUL,
        IDIV, FDIV, IREM, FREM, ISHL, ISHR, IUSHR, IAND, IOR, IXOR, L2I, L2F, D2I, D2F, FCMPL,
        FCMPG);
    define(2, 2, LALOAD, DALOAD, LNEG, DNEG, L2D, D2L);
    define(3, 0, IASTORE, FASTORE, AASTORE, BASTORE, CASTORE, SASTORE);
    define(3, 2, LSHL, LSHR, LUSHR);
    define(4, 0, LASTORE, DASTORE);
    define(4, 1, LCMP, DCMPL, DCMPG);
    define(4, 2, LADD, DADD, LSUB, DSUB, LMUL, DMUL, LDIV, DDIV, LREM, DREM, LAND, LOR, LXOR);
    // The short forms come in fours, for locals 0 to 3 of each type.
    for (int i = 0; i < 20; i++) {
      define(0, PUSHED[ILOAD + i / 4], Code.ILOAD_0 + i);
      define(POPPED[ISTORE + i / 4], 0, Code.ISTORE_0 + i);
    }
  }

  private StackEffects() {}

  private static void define(int popped, int pushed, int... opcodes) {
    for (int opcode : opcodes) {
      POPPED[opcode] = (byte) popped;
      PUSHED[opcode] = (byte) pushed;
    }
  }

  /** The stack after any instruction but NEW. */
  static @Nullable OperandStack apply(Code code, int offset, OperandStack stack) {
    int opcode = plainOpcode(code, offset);
    if (opcode >= GETSTATIC && opcode <= INVOKEDYNAMIC) {
      return access(code.file, opcode, code.file.descriptorOf(code.operand(offset)), stack);
    }
    switch (opcode) {
      case JSR:
      case Code.JSR_W:
        return null; // A subroutine may do anything to it.
      case MULTIANEWARRAY:
        return OperandStack.replace(stack, code.opcode(offset + 3), 1);
      case DUP:
        return OperandStack.shuffle(stack, 1, "00");
      case DUP_X1:
        return OperandStack.shuffle(stack, 2, "010");
      case DUP_X2:
        return OperandStack.shuffle(stack, 3, "0210");
      case DUP2:
        return OperandStack.shuffle(stack, 2, "1010");
      case DUP2_X1:
        return OperandStack.shuffle(stack, 3, "10210");
      case DUP2_X2:
        return OperandStack.shuffle(stack, 4, "103210");
      case SWAP:
        return OperandStack.shuffle(stack, 2, "01");
      default:
        return OperandStack.replace(stack, POPPED[opcode], PUSHED[opcode]);
    }
  }

  private static @Nullable OperandStack access(
      ClassFile file, int opcode, int descriptor, OperandStack stack) {
    int value = Descriptors.valueSlots(file, descriptor);
    boolean isStatic = opcode <= PUTSTATIC || opcode == INVOKESTATIC || opcode == INVOKEDYNAMIC;
    int receiver = isStatic ? 0 : 1;
    if (opcode == PUTSTATIC || opcode == PUTFIELD) {
      return OperandStack.replace(stack, receiver + value, 0);
    }
    int arguments = opcode < INVOKEVIRTUAL ? 0 : Descriptors.argumentSlots(file, descriptor);
    return OperandStack.replace(stack, receiver + arguments, value);
  }

  private static int plainOpcode(Code code, int offset) {
    int opcode = code.opcode(offset);
    return opcode == Code.WIDE ? code.opcode(offset + 1) : opcode;
  }

  static boolean fallsThrough(Code code, int offset) {
    int opcode = plainOpcode(code, offset);
    return opcode != GOTO
        && opcode != Code.GOTO_W
        && opcode != ATHROW
        && (opcode < RET || opcode > RETURN);
  }
}
