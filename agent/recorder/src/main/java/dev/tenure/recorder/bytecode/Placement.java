package dev.tenure.recorder.bytecode;

import java.util.ArrayList;
import java.util.List;

/** Where each byte of a method moves to once some probes are in it. */
final class Placement {
  private static final int PROBE_SLOTS = 3;

  final List<Probe> probes;

  /** By old offset. A jump to an instruction does not meet the probe in front of it. */
  private final int[] moved;

  private final boolean[] copyBefore;
  private final Code code;
  private int copies;

  private Placement(Code code, List<Probe> wanted, int count) {
    this.code = code;
    probes = new ArrayList<>(count);
    copyBefore = new boolean[code.length + 1];
    for (int i = 0; i < count; i++) {
      Probe probe = wanted.get(i);
      probes.add(probe);
      if (probe.copyBefore != 0) {
        copyBefore[probe.copyBefore] = true;
        copies++;
      }
    }
    moved = new int[code.length + 1];
    int shift = 0;
    int probe = 0;
    for (int offset = 0; offset < code.length; ) {
      int start = offset;
      for (int next = code.after(offset); offset < next; offset++) {
        moved[offset] = offset + shift;
      }
      if (Code.isSwitch(code.opcode(start))) {
        shift = Code.switchOperands(start + shift) - Code.switchOperands(start);
      }
      shift += copyBefore[offset] ? 1 : 0;
      if (probe < count && probes.get(probe).before == offset) {
        shift += probes.get(probe++).length();
      }
    }
    moved[code.length] = code.length + shift;
  }

  /** With all the probes if they fit in so many bytes, or else with the first ones that do. */
  static Placement within(int maxBytes, Code code, List<Probe> probes) {
    Placement all = new Placement(code, probes, probes.size());
    if (all.fits(maxBytes)) {
      return all;
    }
    int fitting = 0;
    for (int tooMany = probes.size(); tooMany - fitting > 1; ) {
      int middle = (fitting + tooMany) / 2;
      if (new Placement(code, probes, middle).fits(maxBytes)) {
        fitting = middle;
      } else {
        tooMany = middle;
      }
    }
    return new Placement(code, probes, fitting);
  }

  int of(int offset) {
    return moved[offset];
  }

  /** Whether the object of a NEW is copied for its probe, in front of this old offset. */
  boolean copiesBefore(int offset) {
    return copyBefore[offset];
  }

  int maxStack() {
    return code.maxStack() + (probes.isEmpty() ? 0 : PROBE_SLOTS + copies);
  }

  int distance(int offset, int jump) {
    return moved[code.target(offset, jump)] - moved[offset];
  }

  private boolean fits(int maxBytes) {
    int length = moved[code.length];
    // A longer form of jump would need a stack map frame of its own.
    for (int at = 0; length > Short.MAX_VALUE && at < code.length; at = code.after(at)) {
      if (Code.isShortJump(code.opcode(at)) && distance(at, 0) != (short) distance(at, 0)) {
        return false;
      }
    }
    return length <= maxBytes && maxStack() <= Code.MAX_BYTES;
  }
}
