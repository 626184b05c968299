package dev.tenure.recorder.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.objectweb.asm.Opcodes.*;

import dev.tenure.recorder.bytecode.Rewritten.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Classes at the limits of the class file and of the JIT. */
class LimitsTest {
  private static final int HUGE_METHOD_BYTES = 8000;
  private static final String RUN = "run";

  private final Assembler asm = new Assembler();

  @Test
  void aMethodThatWouldPass64KbGetsTheProbesThatFit() {
    asm.thing().op(ARETURN).method(ACC_STATIC, "<clinit>", "()V");
    asm.repeat(8000, () -> asm.thing().op(POP)).op(RETURN);
    Rewritten rewritten = Rewritten.of(asm.finish());
    Result result = rewritten.run();

    int fitting = (65_535 - 64_001) / 7;
    assertThat(result.probed()).hasSize(fitting + 1).endsWith(result.value());
    assertThat(rewritten.rewriter().skippedMethods()).containsOnlyKeys("<clinit>");
    assertThat(rewritten.rewriter().skippedSites()).isEqualTo(8000 - fitting);
  }

  @ParameterizedTest
  @ValueSource(ints = {3000, 4200})
  void aJumpThatProbesStretchPastItsRangeIsWidened(int things) {
    Label end = new Label();
    asm.op(ICONST_1).jump(IFEQ, end).repeat(things, () -> asm.thing().op(POP));
    Rewritten rewritten = Rewritten.of(asm.at(end).thing().returnTop());
    Result result = rewritten.run();

    assertThat(result.probed()).hasSize(things + 1).isEqualTo(result.made());
  }

  /** A probe before a switch changes its padding too, so each alignment is tried. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void aMethodThatTheJitCompilesIsNeverMadeTooLongForIt(int alignment) {
    for (int size = HUGE_METHOD_BYTES - 16; size <= HUGE_METHOD_BYTES; size++) {
      Rewritten rewritten = Rewritten.of(methodOf(size, alignment));

      assertThat(codeBytes(rewritten.bytes()))
          .as("a method of %d bytes, rewritten", size)
          .isLessThanOrEqualTo(HUGE_METHOD_BYTES);
      assertThat(rewritten.rewriter().skippedMethods().containsKey(RUN))
          .isEqualTo(rewritten.run().probed().isEmpty());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {HUGE_METHOD_BYTES - 16, HUGE_METHOD_BYTES + 16})
  void aMethodThatStaysOnOneSideOfThatLimitIsProbed(int size) {
    assertThat(Rewritten.of(methodOf(size, 0)).run().probed()).hasSize(1);
  }

  private static int codeBytes(byte[] bytes) {
    MethodVisitor copy = new Assembler().code;
    Label end = new Label();
    ProbeAudit.parse(bytes).methods.get(0).instructions.accept(copy);
    copy.visitLabel(end);
    return end.getOffset();
  }

  private static byte[] methodOf(int size, int alignment) {
    Assembler asm = new Assembler();
    Label next = new Label();
    asm.repeat(alignment, () -> asm.op(NOP)).thing().op(ICONST_0);
    asm.code.visitTableSwitchInsn(0, 0, next, next);
    return asm.at(next).repeat(size - next.getOffset() - 1, () -> asm.op(NOP)).returnTop();
  }

  @Test
  void aSiteNumberMayNeedAConstant() {
    Result result = Rewritten.of(asm.thing().returnTop(), Short.MAX_VALUE + 1).run();

    assertThat(result.calls()).extracting(StandInProbe.Call::site).containsExactly(32_768);
  }

  @Test
  void aFullConstantPoolIsRefused() {
    asm.thing().op(ARETURN);
    for (int i = 0; asm.writer.newUTF8("filler" + i) < 65_532; i++) {}
    byte[] original = asm.finish();

    assertThatThrownBy(() -> Rewritten.of(original)).hasMessageContaining("constant pool");
  }

  @Test
  void aFutureVersionIsRefusedByNumber() {
    byte[] original = asm.thing().returnTop();
    original[7] = 120;

    assertThatThrownBy(() -> Rewritten.of(original)).hasMessageContaining("Java 76");
  }
}
