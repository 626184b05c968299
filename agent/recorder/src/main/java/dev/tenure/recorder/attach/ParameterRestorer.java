package dev.tenure.recorder.attach;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Puts parameter names back. Before JDK 19 the VM leaves them out of the bytes that it redefines a
 * class with (JDK-8240908), and frameworks such as Spring then fail to bind arguments.
 */
final class ParameterRestorer implements ClassFileTransformer {
  private final Map<Class<?>, ClassFacts> facts;

  ParameterRestorer(Map<Class<?>, ClassFacts> facts) {
    this.facts = facts;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    ClassFacts known = redefined == null ? null : facts.get(redefined);
    if (known == null || known.parameters.isEmpty()) {
      return null;
    }
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access,
              String method,
              String descriptor,
              @Nullable String signature,
              String @Nullable [] exceptions) {
            MethodVisitor out =
                super.visitMethod(access, method, descriptor, signature, exceptions);
            List<Map.Entry<String, Integer>> parameters = known.parameters.get(method + descriptor);
            if (parameters == null) {
              return out;
            }
            parameters.forEach(
                parameter -> out.visitParameter(parameter.getKey(), parameter.getValue()));
            return new MethodVisitor(Opcodes.ASM9, out) {
              @Override
              public void visitParameter(@Nullable String parameter, int modifiers) {
                // Already written, where a patched JDK has kept them.
              }
            };
          }
        },
        0);
    return writer.toByteArray();
  }
}
