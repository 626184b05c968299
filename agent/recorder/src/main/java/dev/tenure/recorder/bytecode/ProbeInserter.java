package dev.tenure.recorder.bytecode;

import static org.objectweb.asm.Opcodes.*;

/**
 * Writes a Code attribute with its probes. A probe adds no branch and leaves the stack as it found
 * it, so the method's frames stay true and none has to be computed.
 */
final class ProbeInserter {

  private final Code code;
  private final ClassFile file;
  private final Placement placement;
  private final Constants constants;
  private final Output out;

  ProbeInserter(Code code, Placement placement, Constants constants, Output out) {
    this.code = code;
    this.placement = placement;
    this.constants = constants;
    this.out = out;
    file = code.file;
  }

  /** Takes the number of each probe's site. */
  void write(int[] sites) {
    int begun = out.beginAttribute(file.u2(code.position));
    out.u2(placement.maxStack()).u2(file.u2(code.position + 8));
    out.s4(placement.of(code.length));
    int copied = 0;
    int probe = 0;
    for (int offset = 0, next; offset < code.length; offset = next) {
      next = code.after(offset);
      if (code.jumps(offset) > 0) {
        copy(copied, offset + 1);
        writeJumps(offset);
        copied = next;
      } else if (placement.copiesBefore(next)) {
        copy(copied, next);
        out.u1(DUP);
        copied = next;
      } else if (probe < sites.length && placement.probes.get(probe).before == next) {
        copy(copied, next);
        writeProbe(placement.probes.get(probe), sites[probe++]);
        copied = next;
      }
    }
    copy(copied, code.length);
    new CodeTables(code, placement, out).write();
    out.endAttribute(begun);
  }

  private void writeJumps(int offset) {
    int opcode = code.opcode(offset);
    if (Code.isShortJump(opcode)) {
      out.s2(placement.distance(offset, 0));
      return;
    }
    int moved = placement.of(offset);
    for (int at = moved + 1; Code.isSwitch(opcode) && at < Code.switchOperands(moved); at++) {
      out.u1(0);
    }
    int copied = code.jumpField(offset, 0);
    for (int jump = 0, jumps = code.jumps(offset); jump < jumps; jump++) {
      int field = code.jumpField(offset, jump);
      copy(copied, field);
      out.s4(placement.distance(offset, jump));
      copied = field + 4;
    }
    copy(copied, code.after(offset));
  }

  private void writeProbe(Probe probe, int site) {
    if (probe.copyBefore == 0) {
      out.u1(DUP); // object, object
    }
    if (probe.cast != 0) {
      out.u1(CHECKCAST).u2(probe.cast);
    }
    if (probe.kind == ProbeKind.ARRAY) {
      out.u1(DUP).u1(ARRAYLENGTH); // array, array, length
    }
    if (site <= Short.MAX_VALUE) {
      out.u1(SIPUSH).u2(site); // object, object, [length,] site
    } else {
      out.u1(Code.LDC_W).u2(constants.integer(site));
    }
    out.u1(INVOKESTATIC).u2(constants.method(probe.kind)); // object
  }

  private void copy(int fromOffset, int toOffset) {
    out.copy(file.bytes, code.start + fromOffset, code.start + toOffset);
  }
}
