package dev.tenure.recorder.bytecode;

import static org.objectweb.asm.Opcodes.*;

import org.jspecify.annotations.Nullable;

/** What each instruction with a fixed effect does to the operand stack, in slots. */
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
        ILOAD,
        FLOAD,
        ALOAD);
    define(0, 2, LCONST_0, LCONST_1, DCONST_0, DCONST_1, LLOAD, DLOAD);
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
  }

  private StackEffects() {}

  private static void define(int popped, int pushed, int... opcodes) {
    for (int opcode : opcodes) {
      POPPED[opcode] = (byte) popped;
      PUSHED[opcode] = (byte) pushed;
    }
  }

  static @Nullable OperandStack apply(int opcode, @Nullable OperandStack stack) {
    if (stack == null) {
      return null;
    }
    switch (opcode) {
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

  static boolean fallsThrough(int opcode) {
    return opcode != GOTO && opcode != ATHROW && (opcode < RET || opcode > RETURN);
  }
}
