package dev.tenure.recorder.attach;

import java.io.IOException;
import java.io.InputStream;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** What a class's file says that bears on redefining it. */
final class ClassFacts extends ClassVisitor {
  /** Each parameter's name and modifiers, by the method's name and descriptor. */
  final Map<String, List<Map.Entry<String, Integer>>> parameters = new HashMap<>();

  private final Set<String> loopingMethods = new HashSet<>();
  private boolean known;

  ClassFacts(Class<?> type) {
    super(Opcodes.ASM9);
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      if (in != null) {
        new ClassReader(in).accept(this, ClassReader.SKIP_FRAMES);
        known = true;
      }
    } catch (IOException | RuntimeException unreadable) {
      known = false;
    }
  }

  /** False for a class that has no file, as a generated one has not. */
  boolean isKnown() {
    return known;
  }

  boolean mayLoopIn(String method) {
    return !known || loopingMethods.contains(method);
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String method,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    return new MethodVisitor(Opcodes.ASM9) {
      private final Set<Label> passed = new HashSet<>();

      @Override
      public void visitParameter(String name, int modifiers) {
        parameters
            .computeIfAbsent(method + descriptor, unused -> new ArrayList<>())
            .add(new SimpleImmutableEntry<>(name, modifiers));
      }

      @Override
      public void visitLabel(Label label) {
        passed.add(label);
      }

      @Override
      public void visitJumpInsn(int opcode, Label target) {
        if (passed.contains(target)) {
          loopingMethods.add(method);
        }
      }
    };
  }
}
