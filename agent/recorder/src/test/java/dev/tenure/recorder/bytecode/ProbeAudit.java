package dev.tenure.recorder.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.BasicVerifier;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Checks a rewritten class by ASM's data-flow analysis, which shares nothing with the rewriter's:
 * the code is well typed, and a probe after a constructor is handed the object of that call's NEW.
 */
record ProbeAudit(int news, int probedNews) {
  private static final Pattern PROBED_AT_CALLERS =
      Pattern.compile(
          "java/util/Arrays.copyOf.*|java/lang/(Class|reflect/Constructor).newInstance"
              + "|jdk/internal/misc/Unsafe.allocateUninitializedArray.*");

  static ProbeAudit of(byte[] rewritten) {
    ClassNode type = parse(rewritten);
    int news = 0;
    int probedNews = 0;
    for (MethodNode method : type.methods) {
      if (PROBED_AT_CALLERS.matcher(type.name + "." + method.name).matches()) {
        continue;
      }
      Frame<BasicValue>[] frames = analyse(type, method);
      MethodInsnNode previous = null;
      for (AbstractInsnNode instruction : method.instructions) {
        news += instruction.getOpcode() == Opcodes.NEW ? 1 : 0;
        if (instruction instanceof MethodInsnNode call) {
          if (isProbe(call) && previous != null && previous.name.equals("<init>")) {
            BasicValue constructed =
                operand(
                    frames, method.instructions, previous, Type.getArgumentCount(previous.desc));
            assertThat(operand(frames, method.instructions, call, 1))
                .as("what is probed in %s.%s", type.name, method.name)
                .isEqualTo(constructed)
                .isNotEqualTo(BasicValue.REFERENCE_VALUE);
            probedNews++;
          }
          previous = call;
        } else if (instruction.getOpcode() == Opcodes.INVOKEDYNAMIC) {
          previous = null;
        }
      }
    }
    return new ProbeAudit(news, probedNews);
  }

  static ClassNode parse(byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    return type;
  }

  private static boolean isProbe(MethodInsnNode call) {
    return call.owner.equals(ProbeKind.OWNER) && call.name.equals(ProbeKind.OBJECT.method);
  }

  private static BasicValue operand(
      Frame<BasicValue>[] frames, InsnList code, AbstractInsnNode of, int depth) {
    Frame<BasicValue> frame = frames[code.indexOf(of)];
    return frame.getStack(frame.getStackSize() - 1 - depth);
  }

  private static Frame<BasicValue>[] analyse(ClassNode type, MethodNode method) {
    try {
      return new Analyzer<>(new Origins(method.instructions)).analyze(type.name, method);
    } catch (AnalyzerException e) {
      throw new AssertionError(type.name + "." + method.name + ": " + e.getMessage(), e);
    }
  }

  /** Gives the object of each NEW a type of its own. */
  private static final class Origins extends BasicVerifier {
    private final InsnList code;

    Origins(InsnList code) {
      super(Opcodes.ASM9);
      this.code = code;
    }

    @Override
    public BasicValue newOperation(AbstractInsnNode instruction) throws AnalyzerException {
      return instruction.getOpcode() == Opcodes.NEW
          ? new BasicValue(Type.getObjectType("new" + code.indexOf(instruction)))
          : super.newOperation(instruction);
    }

    @Override
    protected boolean isSubTypeOf(BasicValue value, BasicValue expected) {
      return value.equals(expected) || (value.isReference() && expected.isReference());
    }

    @Override
    public BasicValue merge(BasicValue first, BasicValue second) {
      return !first.equals(second) && first.isReference() && second.isReference()
          ? BasicValue.REFERENCE_VALUE
          : super.merge(first, second);
    }
  }
}
