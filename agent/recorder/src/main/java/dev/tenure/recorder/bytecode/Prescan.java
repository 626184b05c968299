package dev.tenure.recorder.bytecode;

import java.util.BitSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * Finds the methods that may allocate, so that ASM can copy the others without parsing them. It
 * tries every byte as an instruction, and so may take an operand for one but cannot miss one.
 */
final class Prescan {
  static final int CLASS_CONSTANT = 7;
  private static final int METHOD_CONSTANT = 10;
  private static final int INTERFACE_METHOD_CONSTANT = 11;
  private static final int INDY_CONSTANT = 18;

  private final ClassReader reader;
  private final byte[] bytes;
  private final char[] buffer;
  private int offset;

  Prescan(ClassReader reader, byte[] bytes) {
    this.reader = reader;
    this.bytes = bytes;
    buffer = new char[reader.getMaxStringLength()];
  }

  /** By their order in the class file. */
  BitSet allocatingMethods() {
    // The flags, the class and its superclass come before the interfaces.
    offset = reader.header + 6;
    int interfaces = nextCount();
    offset += 2 * interfaces;
    for (int fields = nextCount(); fields > 0; fields--) {
      nextMemberAllocates();
    }
    BitSet found = new BitSet();
    for (int method = 0, methods = nextCount(); method < methods; method++) {
      found.set(method, nextMemberAllocates());
    }
    return found;
  }

  private int nextCount() {
    offset += 2;
    return reader.readUnsignedShort(offset - 2);
  }

  private boolean nextMemberAllocates() {
    // Its flags, name and descriptor.
    offset += 6;
    boolean allocates = false;
    for (int attributes = nextCount(); attributes > 0; attributes--) {
      if (reader.readUTF8(offset, buffer).equals("Code")) {
        // After the attribute's name and length, and the sizes of stack, locals and code.
        allocates = allocates(offset + 14, reader.readInt(offset + 10));
      }
      offset += 6 + reader.readInt(offset + 2);
    }
    return allocates;
  }

  private boolean allocates(int start, int length) {
    for (int at = start; at < start + length; at++) {
      int opcode = bytes[at] & 0xFF;
      if (opcode >= Opcodes.INVOKEVIRTUAL && allocatesWith(opcode, at + 1)) {
        return true;
      }
    }
    return false;
  }

  private boolean allocatesWith(int opcode, int operand) {
    switch (opcode) {
      case Opcodes.NEW:
      case Opcodes.ANEWARRAY:
      case Opcodes.MULTIANEWARRAY:
        return kindOfConstant(operand) == CLASS_CONSTANT;
      case Opcodes.NEWARRAY:
        return bytes[operand] >= Opcodes.T_BOOLEAN && bytes[operand] <= Opcodes.T_LONG;
      case Opcodes.INVOKEDYNAMIC:
        return kindOfConstant(operand) == INDY_CONSTANT;
      case Opcodes.INVOKEVIRTUAL:
      case Opcodes.INVOKESPECIAL:
      case Opcodes.INVOKESTATIC:
        int kind = kindOfConstant(operand);
        return (kind == METHOD_CONSTANT || kind == INTERFACE_METHOD_CONSTANT)
            && AllocatingCalls.hasOneNamed(
                reader.readUTF8(constantAt(constantAt(operand) + 2), buffer));
      default:
        return false;
    }
  }

  private int kindOfConstant(int indexAt) {
    int constant = constantAt(indexAt);
    return constant == 0 ? 0 : bytes[constant - 1];
  }

  /** Where the constant begins whose index stands at an offset. Zero if there is none. */
  private int constantAt(int indexAt) {
    int index = reader.readUnsignedShort(indexAt);
    return index < reader.getItemCount() ? reader.getItem(index) : 0;
  }
}
