package dev.tenure.recorder.ring;

import java.io.IOException;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Loads copies of the buffers whose {@code offer} reports before each of its instructions. */
public final class SteppingLoader extends ClassLoader {
  private final Runnable beforeStep;

  SteppingLoader(Runnable beforeStep) {
    super(SteppingLoader.class.getClassLoader());
    this.beforeStep = beforeStep;
  }

  /** Called by the copies. */
  public static void step(Class<?> copy) {
    ((SteppingLoader) copy.getClassLoader()).beforeStep.run();
  }

  Buffer create(Class<? extends Buffer> type, int capacity) throws ReflectiveOperationException {
    return (Buffer) loadClass(type.getName()).getConstructor(int.class).newInstance(capacity);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.equals(Ring.class.getName()) && !name.startsWith(Buffer.class.getName() + "$")) {
      return super.loadClass(name, resolve);
    }
    ClassNode copy = new ClassNode();
    try {
      new ClassReader(name).accept(copy, 0);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
    copy.methods.stream()
        .filter(method -> method.name.equals("offer"))
        .forEach(method -> addSteps(copy, method));
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    copy.accept(writer);
    byte[] bytes = writer.toByteArray();
    return defineClass(name, bytes, 0, bytes.length);
  }

  private static void addSteps(ClassNode owner, MethodNode method) {
    String self = Type.getInternalName(SteppingLoader.class);
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction.getOpcode() >= 0) {
        method.instructions.insertBefore(
            instruction, new LdcInsnNode(Type.getObjectType(owner.name)));
        method.instructions.insertBefore(
            instruction,
            new MethodInsnNode(Opcodes.INVOKESTATIC, self, "step", "(Ljava/lang/Class;)V"));
      }
    }
  }
}
