package dev.tenure.recorder.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.objectweb.asm.Opcodes.*;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites whole modules of the running JDK. */
class JdkClassesTest {
  @ParameterizedTest
  @ValueSource(strings = {"java.base", "jdk.compiler"})
  void everyClassStaysValidAndOnlyOverlongMethodsAreSkipped(String module) throws IOException {
    int probed = 0;
    for (Path file : classesOf(module)) {
      byte[] original = Files.readAllBytes(file);
      Rewritten rewritten = Rewritten.of(original);
      probed += rewritten.rewriter().probedSites();
      if (rewritten.rewriter().probedSites() > 0) {
        ProbeAudit audit = ProbeAudit.of(rewritten.bytes());
        assertThat(audit.news() - audit.probedNews())
            .as("NEWs with no probe in %s", file)
            .isLessThanOrEqualTo(rewritten.rewriter().skippedSites());
        assertThat(callsByLine(rewritten.bytes())).as("%s", file).isEqualTo(callsByLine(original));
        assertThat(withoutProbes(rewritten.bytes()))
            .as("%s", file)
            .isEqualTo(withoutProbes(original));
      }
      if (rewritten.rewriter().skippedSites() > 0) {
        // The JDK has a few generated tables of just under 8000 bytes. Nothing else is excused.
        assertThat(rewritten.rewriter().skippedMethods().values())
            .as("why sites are skipped in %s", file)
            .containsOnly(ClassRewriter.TOO_LONG_FOR_JIT);
      }
    }

    assertThat(probed).isGreaterThan(5000);
  }

  @Test
  void theAuditFindsAProbeOfTheWrongObject() {
    Assembler asm = new Assembler().decoy().newThing().init("").op(DUP, ICONST_0);
    asm.code.visitMethodInsn(
        INVOKESTATIC, ProbeKind.OWNER, ProbeKind.OBJECT.method, ProbeKind.OBJECT.descriptor, false);
    byte[] offender = asm.returnTop();

    assertThatThrownBy(() -> ProbeAudit.of(offender)).hasMessageContaining("what is probed");
  }

  private static List<Path> classesOf(String module) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(URI.create("jrt:/" + module)))) {
      return files.filter(file -> file.toString().endsWith(".class")).toList();
    }
  }

  /** As ASM writes it with no probes or lines, so that every jump, frame and range is compared. */
  private static byte[] withoutProbes(byte[] bytes) {
    ClassNode type = ProbeAudit.parse(bytes);
    for (MethodNode method : type.methods) {
      method.maxStack = 0;
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof LineNumberNode) {
          method.instructions.remove(instruction);
        } else if (instruction instanceof MethodInsnNode call
            && call.owner.equals(ProbeKind.OWNER)) {
          for (int dups = call.name.equals(ProbeKind.ARRAY.method) ? 2 : 1; dups > 0; ) {
            dups -= call.getPrevious().getOpcode() == DUP ? 1 : 0;
            method.instructions.remove(call.getPrevious());
          }
          method.instructions.remove(call);
        }
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  /** What the application's stack traces are made of, which probes must not change. */
  private static List<String> callsByLine(byte[] bytes) {
    List<String> calls = new ArrayList<>();
    for (MethodNode method : ProbeAudit.parse(bytes).methods) {
      int line = 0;
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof LineNumberNode entry) {
          line = entry.line;
        } else if (instruction instanceof MethodInsnNode call
            && !call.owner.equals(ProbeKind.OWNER)) {
          calls.add(method.name + ":" + line + " calls " + call.name);
        }
      }
    }
    return calls;
  }
}
