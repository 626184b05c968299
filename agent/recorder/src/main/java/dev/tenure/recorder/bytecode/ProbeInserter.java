package dev.tenure.recorder.bytecode;

import dev.tenure.recorder.bytecode.OperandStack.Birth;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Inserts a probe call after each allocation in one method. A probe adds no branch and leaves the
 * stack as it found it, so the method's frames stay true and none has to be computed.
 */
final class ProbeInserter extends MethodVisitor {
  /** HotSpot never compiles a longer method. */
  private static final int HUGE_METHOD_BYTES = 8000;

  private static final int MAX_METHOD_BYTES = 65535;
  private static final int MAX_PROBE_BYTES = 13;
  private static final int EXTRA_STACK = 3;
  private static final int MAX_SWITCH_PADDING = 3;

  private final ClassRewriter owner;
  private final MethodVisitor out;
  private final String name;
  private final MethodPlan plan;
  private final boolean runsOnce;
  private @Nullable String givenUpBecause;
  private int line;

  /** An upper bound, since a probe also changes the padding of each switch after it. */
  private int addedBytes;

  private int allocations;
  private int probedAllocations;
  private int probes;

  /** Where the line in force before a probe resumes, unless another begins there. */
  private @Nullable Label resumed;

  private int resumedLine;

  /** A method that {@code runsOnce} loses nothing if it grows too long for the JIT. */
  ProbeInserter(
      ClassRewriter owner, MethodVisitor out, String name, MethodPlan plan, boolean runsOnce) {
    super(Opcodes.ASM9, out);
    this.owner = owner;
    this.out = out;
    this.name = name;
    this.plan = plan;
    this.runsOnce = runsOnce;
  }

  int line() {
    return line;
  }

  void giveUp(String reason) {
    givenUpBecause = reason;
  }

  /** Follows the NEW at this place in the method. */
  void born(int index) {
    if (plan.copied.get(index)) {
      out.visitInsn(Opcodes.DUP); // object, object
      addedBytes++;
    }
  }

  @Override
  public void visitLineNumber(int number, Label start) {
    resume(start.getOffset());
    line = number;
    super.visitLineNumber(number, start);
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    super.visitTypeInsn(opcode, type);
    if (opcode == Opcodes.NEW) {
      allocations++;
    } else if (opcode == Opcodes.ANEWARRAY) {
      probeResult(ProbeKind.ARRAY, "[" + type, null);
    }
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    super.visitIntInsn(opcode, operand);
    if (opcode == Opcodes.NEWARRAY) {
      probeResult(ProbeKind.ARRAY, "[" + operand, null);
    }
  }

  @Override
  public void visitMultiANewArrayInsn(String type, int dimensions) {
    super.visitMultiANewArrayInsn(type, dimensions);
    probeResult(ProbeKind.NESTED, type, null);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String type, String method, String signature, boolean isInterface) {
    super.visitMethodInsn(opcode, type, method, signature, isInterface);
    ProbeKind kind = AllocatingCalls.probeFor(opcode, type, method, signature);
    if (type.equals(ProbeKind.OWNER)) {
      owner.foundProbe();
    } else if (kind != null) {
      // An array's clone is typed as Object.
      probeResult(kind, type + signature, type.charAt(0) == '[' ? type : null);
    }
  }

  @Override
  public void visitInvokeDynamicInsn(
      String method, String signature, Handle bootstrap, Object... arguments) {
    super.visitInvokeDynamicInsn(method, signature, bootstrap, arguments);
    if (AllocatingCalls.makesLambda(bootstrap, signature)) {
      probeResult(ProbeKind.OBJECT, "lambda", null);
    }
  }

  @Override
  public void visitTableSwitchInsn(int min, int max, Label fallback, Label... labels) {
    super.visitTableSwitchInsn(min, max, fallback, labels);
    addedBytes += probes > 0 ? MAX_SWITCH_PADDING : 0;
  }

  @Override
  public void visitLookupSwitchInsn(Label fallback, int[] keys, Label[] labels) {
    super.visitLookupSwitchInsn(fallback, keys, labels);
    addedBytes += probes > 0 ? MAX_SWITCH_PADDING : 0;
  }

  /**
   * Probes the object that a constructor call has just left on top, under the line of its NEW. One
   * that {@code needsCopy} is there only once {@link #born} has been told to make one.
   */
  void probeConstructed(Birth born, boolean needsCopy) {
    if (needsCopy && !plan.copied.get(born.index)) {
      plan.copy(born.index);
      return;
    } else if (probes >= plan.maxProbes) {
      return;
    }
    probedAllocations += born.probed ? 0 : 1;
    born.probed = true;
    if (born.line == line || born.line == 0) {
      emit(ProbeKind.OBJECT, owner.siteOf(name, line, born.type), !needsCopy, null);
    } else {
      Label start = here();
      resume(start.getOffset());
      out.visitLineNumber(born.line, start);
      emit(ProbeKind.OBJECT, owner.siteOf(name, born.line, born.type), !needsCopy, null);
      resumed = here();
      resumedLine = line;
    }
  }

  /** Two entries for one offset would leave it to chance which line a stack trace shows. */
  private void resume(int nextEntryOffset) {
    if (resumed != null && resumed.getOffset() < nextEntryOffset) {
      out.visitLineNumber(resumedLine, resumed);
    }
    resumed = null;
  }

  private void probeResult(ProbeKind kind, String type, @Nullable String cast) {
    allocations++;
    if (probes < plan.maxProbes) {
      probedAllocations++;
      emit(kind, owner.siteOf(name, line, type), true, cast);
    }
  }

  private void emit(ProbeKind kind, int site, boolean copies, @Nullable String cast) {
    int start = here().getOffset();
    if (copies) {
      out.visitInsn(Opcodes.DUP); // object, object
    }
    if (cast != null) {
      out.visitTypeInsn(Opcodes.CHECKCAST, cast);
    }
    if (kind == ProbeKind.ARRAY) {
      out.visitInsn(Opcodes.DUP); // array, array, array
      out.visitInsn(Opcodes.ARRAYLENGTH); // array, array, length
    }
    if (site <= Short.MAX_VALUE) {
      out.visitIntInsn(Opcodes.SIPUSH, site); // object, object, [length,] site
    } else {
      out.visitLdcInsn(site);
    }
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC, ProbeKind.OWNER, kind.method, kind.descriptor, false); // object
    addedBytes += here().getOffset() - start;
    probes++;
  }

  private Label here() {
    Label label = new Label();
    out.visitLabel(label);
    return label;
  }

  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    int size = here().getOffset();
    resume(size);
    int extraStack = addedBytes == 0 ? 0 : EXTRA_STACK + plan.copied.cardinality();
    boolean compiled = size - addedBytes <= HUGE_METHOD_BYTES && !runsOnce;
    int excess = size - (compiled ? HUGE_METHOD_BYTES : MAX_METHOD_BYTES);
    plan.probes = probes;
    if (givenUpBecause != null) {
      plan.limitTo(0, givenUpBecause);
    } else if (maxStack + extraStack > MAX_METHOD_BYTES) {
      plan.limitTo(0, ClassRewriter.TOO_LONG_FOR_CLASS_FILE);
    } else if (excess > 0) {
      // No more than surely have to go, so that a few rounds end on the most that fit.
      plan.limitTo(
          probes - Math.max(1, excess / MAX_PROBE_BYTES),
          compiled ? ClassRewriter.TOO_LONG_FOR_JIT : ClassRewriter.TOO_LONG_FOR_CLASS_FILE);
    }
    owner.count(
        name,
        probes,
        allocations - probedAllocations,
        plan.reason.isEmpty() ? "a new object is not left on the operand stack" : plan.reason);
    super.visitMaxs(maxStack + extraStack, maxLocals);
  }
}
