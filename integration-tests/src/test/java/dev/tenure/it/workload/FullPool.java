package dev.tenure.it.workload;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** Runs a class that allocates, and whose constant pool has no room for the probe's name. */
public final class FullPool extends ClassLoader {
  private static final int POOL_SIZE = 0xFFFF;

  private FullPool() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    byte[] bytes = classFile();
    Class<?> type = new FullPool().defineClass("Crowded", bytes, 0, bytes.length);
    System.out.println("made " + type.getMethod("make").invoke(null).getClass().getSimpleName());
  }

  /** Of {@code public class Crowded { public static Object make() { return new int[1]; } }}. */
  private static byte[] classFile() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(0xCAFEBABE);
    out.writeInt(52);
    out.writeShort(POOL_SIZE);
    String[] names = {"Crowded", "java/lang/Object", "make", "()Ljava/lang/Object;", "Code"};
    for (int index = 1; index < POOL_SIZE; index++) {
      if (index == 6 || index == 7) {
        out.writeByte(7);
        out.writeShort(index - 5);
      } else {
        out.writeByte(1);
        out.writeUTF(index <= names.length ? names[index - 1] : "c" + index);
      }
    }
    // The class's access, name and parent; no interface or field; one method and its Code.
    for (int value :
        new int[] {
          0x21, 6, 7, 0, 0, 1, 0x9, 3, 4, 1, 5, 0, 16, 1, 0, 0, 4, 0x04BC, 0x0AB0, 0, 0, 0
        }) {
      out.writeShort(value);
    }
    return bytes.toByteArray();
  }
}
