package dev.tenure.recorder.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.tenure.recorder.bytecode.OperandStack.Birth;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a method needs probes. It follows the object of each NEW through the operand stack,
 * to prove where a constructor call leaves it on top. That takes one pass, needs no stack map
 * frames and loads no class.
 */
final class SiteFinder {
  /** In the order of the code. */
  final List<Probe> probes = new ArrayList<>();

  /** The NEWs whose object was never found on top of the stack. */
  int lostSites;

  /** Set if a loop moves an object that is not yet constructed, so that nothing was proved. */
  boolean confused;

  private final Code code;
  private final ClassFile file;
  private final char[] lineStarts;

  // By offset: whether any way there has been met, and what holds on all of those.
  private final boolean[] reached;
  private final @Nullable OperandStack[] stacks;

  private @Nullable OperandStack stack;
  private int line;
  private int lastJump;

  SiteFinder(Code code) {
    this.code = code;
    file = code.file;
    lineStarts = code.lineStarts();
    reached = new boolean[code.length];
    stacks = new OperandStack[code.length];
    for (int handler = code.handlers + 2; handler < code.attributes; handler += 8) {
      reached[file.u2(handler + 4)] = true;
    }
    for (int offset = 0, next; offset < code.length; offset = next) {
      next = code.after(offset);
      // With no way in so far, only a later jump leads here, and nothing is assumed.
      stack = stacks[offset];
      reached[offset] = true;
      line = lineStarts[offset] == 0 ? line : lineStarts[offset];
      if (stack == null && code.opcode(offset) < IFEQ && next < code.length) {
        // Most instructions neither allocate nor jump, and meet no new object.
        reached[next] = true;
        stacks[next] = null;
      } else {
        step(offset, next);
      }
    }
  }

  /** A quick look. Bytes that another agent took from Tenure's output have their probes already. */
  static boolean needsProbes(Code code) {
    boolean allocates = false;
    for (int offset = 0; offset < code.length; offset = code.after(offset)) {
      int opcode = code.opcode(offset);
      if (opcode >= INVOKEVIRTUAL) {
        if (opcode == INVOKESTATIC
            && code.file.is(code.file.ownerOf(code.operand(offset)), ProbeKind.OWNER)) {
          return false;
        }
        allocates = allocates || opcode == NEW || resultProbe(code, offset, opcode) != null;
      }
    }
    return allocates;
  }

  /** For an instruction whose result is a finished object. */
  private static @Nullable ProbeKind resultProbe(Code code, int offset, int opcode) {
    if (opcode >= INVOKEVIRTUAL && opcode <= INVOKEDYNAMIC) {
      return AllocatingCalls.probeFor(code.file, opcode, code.operand(offset));
    } else if (opcode == NEWARRAY || opcode == ANEWARRAY) {
      return ProbeKind.ARRAY;
    }
    return opcode == MULTIANEWARRAY ? ProbeKind.NESTED : null;
  }

  private void step(int offset, int next) {
    int opcode = code.opcode(offset);
    ProbeKind kind = resultProbe(code, offset, opcode);
    if (kind != null) {
      probeResult(kind, offset, next);
    }
    if (opcode == NEW) {
      lostSites++;
      stack = new Birth(code.operand(offset), line, next, stack).slot;
    } else if (stack != null) {
      OperandStack receiver = opcode == INVOKESPECIAL ? constructedBy(code.operand(offset)) : null;
      Birth born = OperandStack.peek(receiver, 0);
      stack = StackEffects.apply(code, offset, stack);
      if (born != null) {
        probeConstructed(born, receiver == born.slot && lastJump < born.next, next);
      }
    }
    for (int jump = code.jumps(offset) - 1; jump >= 0; jump--) {
      int target = code.target(offset, jump);
      lastJump = offset;
      confused |= arrive(target) && target <= offset;
    }
    if (next < code.length && StackEffects.fallsThrough(code, offset)) {
      arrive(next);
    }
  }

  /** The stack from a constructor's receiver down. That of super(...) came from no NEW. */
  private @Nullable OperandStack constructedBy(int method) {
    return file.is(file.nameOf(method), "<init>")
        ? OperandStack.replace(stack, Descriptors.argumentSlots(file, file.descriptorOf(method)), 0)
        : null;
  }

  /**
   * Scala drops the DUP of an object that it does not use. One can be put back if the object lay
   * {@code untouched} since its NEW, with no jump that would carry the copy elsewhere.
   */
  private void probeConstructed(Birth born, boolean untouched, int next) {
    if (untouched || OperandStack.peek(stack, 0) == born) {
      Probe probe =
          new Probe(ProbeKind.OBJECT, next, born.type, 0, born.line == 0 ? line : born.line);
      probe.copyBefore = untouched ? born.next : 0;
      probe.changesLine = probe.line != line;
      // Two entries for one offset would leave it to chance which line a stack trace shows.
      probe.resumedLine = probe.changesLine && lineStarts[next] == 0 ? line : 0;
      probes.add(probe);
      lostSites -= born.probed ? 0 : 1;
      born.probed = true;
    }
    stack = OperandStack.without(stack, born);
  }

  private void probeResult(ProbeKind kind, int offset, int next) {
    int opcode = code.opcode(offset);
    int operand = opcode == NEWARRAY ? code.opcode(offset + 1) : code.operand(offset);
    // An array's clone is typed as Object.
    int cast = opcode == INVOKEVIRTUAL && kind == ProbeKind.ARRAY ? file.first(operand) : 0;
    int type = opcode << 16 | (opcode == INVOKEDYNAMIC ? 0 : operand);
    probes.add(new Probe(kind, next, type, cast, line));
  }

  /** Returns whether less is known at the target than before. */
  private boolean arrive(int target) {
    OperandStack known = stacks[target];
    stacks[target] = reached[target] ? OperandStack.merge(known, stack) : stack;
    reached[target] = true;
    return stacks[target] != known;
  }
}
