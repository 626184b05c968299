package dev.tenure.recorder.loader;

import dev.tenure.recorder.hotspot.Flags;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Takes up metaspace with classes that can be unloaded. Once they are dropped, a recorder that has
 * a class left to load finds room for it, since the VM collects before it refuses.
 */
public final class SpareMetaspace extends ClassLoader {
  /** Many small pieces, since JDK 8 gives a large one only to another large request. */
  private static final int LOADERS = 12;

  private static final int METHODS = 32;
  private static final int METHOD_BYTES = 2000;

  private SpareMetaspace(byte[] classFile) {
    super(null);
    defineClass("Spare", classFile, 0, classFile.length);
  }

  /** Most of a megabyte, for as long as the result is held. Nothing if metaspace has no limit. */
  public static Object take(Flags flags) {
    List<ClassLoader> loaders = new ArrayList<>();
    // The default for class space is a gigabyte, which in effect is no limit either.
    long classSpace = flags.get("CompressedClassSpaceSize");
    if (flags.get("MaxMetaspaceSize") > 0 || (classSpace > 0 && classSpace < 1 << 30)) {
      byte[] classFile = classFile();
      while (loaders.size() < LOADERS) {
        loaders.add(new SpareMetaspace(classFile));
      }
    }
    return loaders;
  }

  private static byte[] classFile() {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V1_8, 0, "Spare", null, "java/lang/Object", null);
    for (int i = 0; i < METHODS; i++) {
      MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "m" + i, "()V", null, null);
      for (int length = 0; length < METHOD_BYTES; length++) {
        code.visitInsn(Opcodes.NOP);
      }
      code.visitInsn(Opcodes.RETURN);
      code.visitMaxs(0, 0);
    }
    return writer.toByteArray();
  }
}
