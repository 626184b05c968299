package dev.tenure.recorder.bytecode;

import static org.objectweb.asm.Opcodes.*;

/** One method's Code attribute. An offset counts bytes from its first instruction. */
final class Code {
  static final int MAX_BYTES = 0xFFFF;
  static final String LINES = "LineNumberTable";

  // The opcodes that ASM has no name for.
  static final int LDC_W = 19;
  static final int LDC2_W = 20;
  static final int ILOAD_0 = 26;
  static final int ISTORE_0 = 59;
  static final int WIDE = 196;
  static final int GOTO_W = 200;
  static final int JSR_W = 201;

  /** Each instruction's length, sixteen opcodes to a group. Zero where it varies. */
  private static final char[] LENGTHS =
      ("1111111111111111"
              + "2323322222111111"
              + "1111111111111111"
              + "1111112222211111"
              + "1111111111111111"
              + "1111111111111111"
              + "1111111111111111"
              + "1111111111111111"
              + "1111311111111111"
              + "1111111113333333"
              + "3333333332001111"
              + "1133333335532311"
              + "3311043355")
          .toCharArray();

  final ClassFile file;

  /** The positions of the attribute, of its first instruction, and of its two tables' counts. */
  final int position;

  final int start;
  final int handlers;
  final int attributes;
  final int length;

  Code(ClassFile file, int position) {
    this.file = file;
    this.position = position;
    length = file.s4(position + 10);
    if (length <= 0 || length > MAX_BYTES) {
      throw new IllegalArgumentException("a method has a length of " + length);
    }
    start = position + 14;
    handlers = start + length;
    attributes = handlers + 2 + 8 * file.u2(handlers);
  }

  int maxStack() {
    return file.u2(position + 6);
  }

  int opcode(int offset) {
    return file.bytes[start + offset] & 0xFF;
  }

  /** The two bytes after the opcode, which mostly name a constant. */
  int operand(int offset) {
    return file.u2(start + offset + 1);
  }

  /** The offset of the next instruction. */
  int after(int offset) {
    int opcode = file.bytes[start + offset] & 0xFF;
    int fixed = LENGTHS[opcode] - '0';
    if (fixed > 0) {
      return offset + fixed;
    } else if (opcode == WIDE) {
      return offset + (opcode(offset + 1) == IINC ? 6 : 4);
    }
    return jumpField(offset, jumps(offset) - 1) + 4;
  }

  static boolean isSwitch(int opcode) {
    return opcode == TABLESWITCH || opcode == LOOKUPSWITCH;
  }

  /** Whether an instruction's jumps take two bytes each, rather than four. */
  static boolean isShortJump(int opcode) {
    return (opcode >= IFEQ && opcode <= JSR) || opcode == IFNULL || opcode == IFNONNULL;
  }

  /** The offset of the operands of a switch, which are aligned. */
  static int switchOperands(int offset) {
    return (offset + 4) & ~3;
  }

  /** How many places an instruction names to jump to. */
  int jumps(int offset) {
    int opcode = opcode(offset);
    if (!isSwitch(opcode)) {
      return isShortJump(opcode) || opcode >= GOTO_W ? 1 : 0;
    }
    int operands = start + switchOperands(offset);
    long cases =
        opcode == TABLESWITCH
            ? 1L + file.s4(operands + 8) - file.s4(operands + 4)
            : file.s4(operands + 4);
    if (cases < (opcode == TABLESWITCH ? 1 : 0) || cases > MAX_BYTES) {
      throw new IllegalArgumentException("a switch has " + cases + " cases");
    }
    return 1 + (int) cases;
  }

  /** The offset at which one of an instruction's jumps is stored. A switch's default is first. */
  int jumpField(int offset, int jump) {
    int opcode = opcode(offset);
    if (!isSwitch(opcode)) {
      return offset + 1;
    }
    return switchOperands(offset)
        + (jump == 0 ? 0 : opcode == TABLESWITCH ? 8 + 4 * jump : 4 + 8 * jump);
  }

  int target(int offset, int jump) {
    int field = start + jumpField(offset, jump);
    return offset + (isShortJump(opcode(offset)) ? (short) file.u2(field) : file.s4(field));
  }

  /** By offset, the line that begins there, or zero. */
  char[] lineStarts() {
    char[] lines = new char[length + 1];
    int attribute = attributes + 2;
    for (int left = file.u2(attributes); left > 0; left--) {
      int end = file.afterAttribute(attribute);
      if (file.is(file.u2(attribute), LINES)) {
        for (int entry = attribute + 8; entry < end; entry += 4) {
          lines[file.u2(entry)] = (char) file.u2(entry + 2);
        }
      }
      attribute = end;
    }
    return lines;
  }
}
