package dev.tenure.recorder.bytecode;

/** A call that is to follow the instruction which leaves a new object on top of the stack. */
final class Probe {
  final ProbeKind kind;

  /** The offset of the instruction that it goes in front of. */
  final int before;

  /** Equal within a class for sites that make the same type. */
  final int type;

  /** The index of the class to cast the object to, or zero. */
  final int cast;

  /** The line that it is to show in a stack trace: for a constructor call, that of its NEW. */
  final int line;

  /** The line that has to be put back in force after it, or zero. */
  int resumedLine;

  /** Whether its line differs from that of the instruction that it follows. */
  boolean changesLine;

  /** If the code keeps no copy of its object, the offset in front of which one is made. */
  int copyBefore;

  Probe(ProbeKind kind, int before, int type, int cast, int line) {
    this.kind = kind;
    this.before = before;
    this.type = type;
    this.cast = cast;
    this.line = line;
  }

  int length() {
    return (copyBefore == 0 ? 7 : 6) + (kind == ProbeKind.ARRAY ? 2 : 0) + (cast == 0 ? 0 : 3);
  }
}
