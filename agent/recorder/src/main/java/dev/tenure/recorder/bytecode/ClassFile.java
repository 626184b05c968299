package dev.tenure.recorder.bytecode;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * Reads a class file in place, as chapter 4 of the JVM specification lays it out. A position counts
 * bytes from the start of the file, and an index names a constant. Any read of a malformed file may
 * throw a RuntimeException.
 */
final class ClassFile {
  static final int POOL_COUNT_POSITION = 8;
  static final int UTF8 = 1;
  static final int INTEGER = 3;
  static final int CLASS = 7;
  static final int METHOD = 10;
  static final int NAME_AND_TYPE = 12;

  /** A later version may give new meaning to what is patched here. */
  private static final int NEWEST_VERSION = Opcodes.V28;

  private static final int JAVA_0 = 44;

  /** The size of a constant after its tag, by tag. Zero for a tag that is not known. */
  private static final byte[] CONSTANT_BYTES = {
    0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  final byte[] bytes;
  final int poolEnd;

  /** The position of each constant's content. */
  private final int[] constants;

  ClassFile(byte[] bytes) {
    this.bytes = bytes;
    if (u2(6) > NEWEST_VERSION) {
      throw new UnsupportedClassVersionError(
          "this Tenure is too old for classes of Java " + (u2(6) - JAVA_0));
    }
    constants = new int[u2(POOL_COUNT_POSITION)];
    int position = POOL_COUNT_POSITION + 2;
    for (int index = 1; index < constants.length; index++) {
      int tag = bytes[position++];
      int size = CONSTANT_BYTES[tag];
      if (size == 0) {
        throw new IllegalArgumentException("unknown kind of constant: " + tag);
      }
      constants[index] = position;
      position += tag == UTF8 ? size + u2(position) : size;
      index += size / 8; // A long or a double takes two indexes.
    }
    poolEnd = position;
  }

  int u1(int position) {
    return bytes[position] & 0xFF;
  }

  int u2(int position) {
    return (bytes[position] & 0xFF) << 8 | (bytes[position + 1] & 0xFF);
  }

  int s4(int position) {
    return u2(position) << 16 | u2(position + 2);
  }

  /** The position of the count of methods. */
  int methodsPosition() {
    return afterMembers(poolEnd + 8 + 2 * u2(poolEnd + 6));
  }

  private int afterMembers(int countPosition) {
    int position = countPosition + 2;
    for (int left = u2(countPosition); left > 0; left--) {
      position = afterMember(position);
    }
    return position;
  }

  int afterMember(int member) {
    int position = member + 8;
    for (int left = u2(member + 6); left > 0; left--) {
      position = afterAttribute(position);
    }
    return position;
  }

  int afterAttribute(int attribute) {
    int length = s4(attribute + 2);
    if (length < 0 || length > bytes.length) {
      throw new IllegalArgumentException("an attribute is longer than its class file");
    }
    return attribute + 6 + length;
  }

  /** The position of an attribute in the table that starts with a count, or zero. */
  int attribute(int countPosition, String name) {
    int position = countPosition + 2;
    for (int left = u2(countPosition); left > 0; left--) {
      if (is(u2(position), name)) {
        return position;
      }
      position = afterAttribute(position);
    }
    return 0;
  }

  // These five give the index of a text. A reference is to a field, a method or a call site.

  int className() {
    return first(u2(poolEnd + 2));
  }

  int ownerOf(int reference) {
    return first(first(reference));
  }

  int nameOf(int reference) {
    return first(second(reference));
  }

  int descriptorOf(int reference) {
    return second(second(reference));
  }

  int bootstrapOwnerOf(int callSite) {
    int position = attribute(afterMembers(methodsPosition()), "BootstrapMethods") + 8;
    for (int left = first(callSite); left > 0; left--) {
      position += 4 + 2 * u2(position + 2);
    }
    return ownerOf(u2(constants[u2(position)] + 1));
  }

  /** The first of the two numbers that a constant holds. Of a text, that is its length. */
  int first(int index) {
    return u2(constants[index]);
  }

  private int second(int index) {
    return u2(constants[index] + 2);
  }

  int charAt(int text, int offset) {
    return bytes[constants[text] + 2 + offset];
  }

  boolean is(int text, String ascii) {
    return first(text) == ascii.length() && startsWith(text, ascii);
  }

  boolean startsWith(int text, String ascii) {
    int length = ascii.length();
    int start = constants[text] + 2;
    boolean same = first(text) >= length;
    for (int i = 0; same && i < length; i++) {
      same = bytes[start + i] == ascii.charAt(i);
    }
    return same;
  }

  /** With slashes, and among them arrays. */
  List<String> namedClasses() {
    List<String> names = new ArrayList<>();
    for (int index = 1; index < constants.length; index++) {
      if (constants[index] != 0 && bytes[constants[index] - 1] == CLASS) {
        names.add(text(first(index)));
      }
    }
    return names;
  }

  String text(int index) {
    try {
      return DataInputStream.readUTF(
          new DataInputStream(new ByteArrayInputStream(bytes, constants[index], bytes.length)));
    } catch (IOException e) {
      throw new IllegalArgumentException("a name is malformed", e);
    }
  }
}
