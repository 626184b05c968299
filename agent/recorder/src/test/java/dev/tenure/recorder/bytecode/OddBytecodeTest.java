package dev.tenure.recorder.bytecode;

import static dev.tenure.recorder.bytecode.Assembler.NAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.objectweb.asm.Opcodes.*;

import dev.tenure.recorder.bytecode.Rewritten.Result;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;

/** Legal code that is not javac's pattern. Each object is probed once, or counted as skipped. */
class OddBytecodeTest {
  private final Assembler asm = new Assembler();
  private final Label other = new Label();
  private final Label end = new Label();

  @Test
  void noDup() {
    asm.decoy().newThing().newThing().op(ICONST_1).init("I").thing().init("Ljava/lang/Object;");
    Result result = Rewritten.of(asm.returnTop()).run();

    assertThat(result.value()).isSameAs(Thing.DECOY);
    assertThat(result.probed()).hasSize(3).isEqualTo(result.made());
  }

  @Test
  void noDupAndABranch() {
    asm.decoy().newThing().op(ICONST_0).jump(IFEQ, end).op(NOP).at(end);
    assertSkipped(asm.init("").returnTop());
  }

  @Test
  void noDupAndAFrameThatNoJumpNeeds() {
    Assembler framed = new Assembler(V17, ClassWriter.COMPUTE_MAXS).at(other).newThing();
    framed.code.visitFrame(F_SAME1, 0, null, 1, new Object[] {other});
    assertSkipped(framed.init("").decoy().returnTop());
  }

  /**
   * As when another agent redefines a class with bytes that it took from further down the chain.
   */
  @Test
  void probedAlready() {
    assertAllProbed(1, Rewritten.of(asm.thing().returnTop()).bytes());
  }

  @Test
  void wideLocals() {
    asm.newThing().op(DUP, LCONST_1).local(LSTORE, 300).op(ICONST_1).local(ISTORE, 400);
    asm.code.visitIincInsn(400, 1000);
    assertAllProbed(1, asm.local(LLOAD, 300).op(DCONST_0).init("JD").returnTop());
  }

  @Test
  void parkedInALocal() {
    assertSkipped(
        asm.newThing().local(ASTORE, 0).local(ALOAD, 0).init("").local(ALOAD, 0).returnTop());
  }

  @Test
  void buriedUnderAnotherObject() {
    assertSkipped(asm.newThing().op(DUP).decoy().op(SWAP).init("").returnTop());
  }

  @Test
  void argumentsBeforeNew() {
    assertAllProbed(1, asm.op(ICONST_1).newThing().op(DUP_X1, SWAP).init("I").returnTop());
  }

  @Test
  void branchBeforeTheConstructor() {
    asm.newThing().op(DUP, ICONST_0).jump(IFEQ, other).op(ICONST_1).jump(GOTO, end);
    assertAllProbed(1, asm.at(other).op(ICONST_2).at(end).init("I").returnTop());
  }

  @ParameterizedTest
  @ValueSource(ints = {ICONST_0, ICONST_1})
  void twoAlternativeConstructors(int condition) {
    asm.newThing().op(DUP, condition).jump(IFEQ, other).init("").jump(GOTO, end);
    assertAllProbed(1, asm.at(other).op(LCONST_0, DCONST_0).init("JD").at(end).returnTop());
  }

  @Test
  void nestedNewsOfOneType() {
    asm.newThing().op(DUP).newThing().op(DUP).thing();
    assertAllProbed(3, asm.init("Ljava/lang/Object;").init("Ljava/lang/Object;").returnTop());
  }

  @Test
  void handlerWhileAnObjectAwaitsItsConstructor() {
    Label start = new Label();
    asm.code.visitTryCatchBlock(start, end, end, null);
    asm.newThing().op(DUP).at(start).op(ICONST_1, ICONST_0, IDIV).init("I").op(ARETURN);
    assertAllProbed(1, asm.at(end).thing().returnTop());
  }

  @Test
  void superConstructorWhoseArgumentIsOfTheSuperclass() {
    asm.type(NEW, NAME).op(DUP).init(NAME, "").op(ARETURN);
    asm.method(0, "<init>", "()V").local(ALOAD, 0).op(ICONST_1).init(NAME, "I").op(RETURN);
    asm.method(0, "<init>", "(I)V").local(ALOAD, 0).thing().init("Ljava/lang/Object;");
    assertAllProbed(2, asm.local(ILOAD, 1).jump(IFEQ, end).op(NOP).at(end).op(RETURN).finish());
  }

  /** As Java 25 allows. The DUP makes the call to super look just like the end of a NEW. */
  @Test
  void allocationBeforeSuper() {
    asm.type(NEW, NAME).op(DUP).init(NAME, "").op(ARETURN);
    asm.method(0, "<init>", "()V").thing().op(POP).local(ALOAD, 0).op(DUP).init("");
    assertAllProbed(2, asm.op(POP, RETURN).finish());
  }

  @ParameterizedTest
  @ValueSource(ints = {V1_1, V1_4, V1_6})
  void subroutineInAnOldClassFile(int version) {
    Assembler old = new Assembler(version, ClassWriter.COMPUTE_MAXS);
    old.jump(JSR, other).jump(JSR, other).thing().op(ARETURN);
    byte[] original = old.at(other).local(ASTORE, 0).thing().op(POP).local(RET, 0).finish();

    assertAllProbed(3, original);
    assertThat(Rewritten.of(original).bytes()).startsWith(Arrays.copyOf(original, 8));
  }

  /** HotSpot hands a retransformer such bytes for classes that it did not verify. */
  @Test
  void framesAbsent() {
    asm.newThing().op(DUP, ICONST_0).jump(IFEQ, end).op(NOP).at(end).init("");
    ClassWriter stripped = new ClassWriter(0);
    new ClassReader(asm.returnTop()).accept(stripped, ClassReader.SKIP_FRAMES);

    Rewritten rewritten = Rewritten.of(stripped.toByteArray());

    assertThat(ProbeAudit.of(rewritten.bytes()).probedNews()).isEqualTo(1);
  }

  /** Computing this method's frames afresh would need both classes. */
  @Test
  void mergesTypesThatCannotBeLoaded() {
    Assembler framed = new Assembler(V17, ClassWriter.COMPUTE_MAXS);
    framed.op(ICONST_0).jump(IFEQ, other).op(ACONST_NULL).type(CHECKCAST, "Missing");
    framed.jump(GOTO, end).at(other).code.visitFrame(F_SAME, 0, null, 0, null);
    framed.op(ACONST_NULL).type(CHECKCAST, NAME).at(end);
    framed.code.visitFrame(F_SAME1, 0, null, 1, new Object[] {"java/lang/Object"});

    assertAllProbed(1, framed.thing().returnTop());
  }

  @Test
  void theVerifierIsOnAndRefusesAProbeBeforeTheConstructor() {
    asm.newThing().op(DUP, DUP, ICONST_0);
    asm.code.visitMethodInsn(
        INVOKESTATIC, ProbeKind.OWNER, ProbeKind.OBJECT.method, ProbeKind.OBJECT.descriptor, false);
    Rewritten offender = Rewritten.of(asm.init("").returnTop());

    assertThatThrownBy(offender::run).isInstanceOf(VerifyError.class);
  }

  private static void assertAllProbed(int objects, byte[] original) {
    Result result = Rewritten.of(original).run();

    assertThat(result.made()).hasSize(objects).last().isSameAs(result.value());
    assertThat(result.probed()).isEqualTo(result.made());
  }

  private static void assertSkipped(byte[] original) {
    Rewritten rewritten = Rewritten.of(original);
    Result result = rewritten.run();

    assertThat(result.made()).hasSize(1);
    assertThat(result.probed()).isEmpty();
    assertThat(rewritten.rewriter().skippedSites()).isEqualTo(1);
  }
}
