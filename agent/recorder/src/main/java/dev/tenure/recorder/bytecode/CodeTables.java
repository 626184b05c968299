package dev.tenure.recorder.bytecode;

/**
 * Writes the tables that follow a method's instructions, with their offsets moved. Like HotSpot, it
 * keeps handlers, lines, variables and frames. Offsets in any other attribute would go stale.
 */
final class CodeTables {
  private final Code code;
  private final ClassFile file;
  private final Placement placement;
  private final Output out;
  private boolean wroteProbeLines;

  CodeTables(Code code, Placement placement, Output out) {
    this.code = code;
    this.placement = placement;
    this.out = out;
    file = code.file;
  }

  void write() {
    out.u2(file.u2(code.handlers));
    for (int entry = code.handlers + 2; entry < code.attributes; entry += 8) {
      out.u2(moved(entry)).u2(moved(entry + 2)).u2(moved(entry + 4)).u2(file.u2(entry + 6));
    }
    int end = file.afterAttribute(code.position);
    int kept = 0;
    for (int at = code.attributes + 2; at < end; at = file.afterAttribute(at)) {
      kept += isLines(at) || isVariables(at) || isFrames(at) ? 1 : 0;
    }
    out.u2(kept);
    for (int at = code.attributes + 2; at < end; at = file.afterAttribute(at)) {
      if (isLines(at)) {
        writeLines(at);
      } else if (isVariables(at)) {
        writeVariables(at);
      } else if (isFrames(at)) {
        new FrameTable(file, placement, out).write(at);
      }
    }
  }

  private boolean isLines(int attribute) {
    return file.is(file.u2(attribute), Code.LINES);
  }

  private boolean isVariables(int attribute) {
    return file.is(file.u2(attribute), "LocalVariableTable")
        || file.is(file.u2(attribute), "LocalVariableTypeTable");
  }

  private boolean isFrames(int attribute) {
    return file.is(file.u2(attribute), "StackMapTable");
  }

  private void writeLines(int attribute) {
    Output entries = new Output(file.s4(attribute + 2));
    for (int at = attribute + 8, end = file.afterAttribute(attribute); at < end; at += 4) {
      entries.u2(moved(at)).u2(file.u2(at + 2));
    }
    for (int i = 0; !wroteProbeLines && i < placement.probes.size(); i++) {
      Probe probe = placement.probes.get(i);
      if (probe.changesLine) {
        entries.u2(placement.of(probe.before) - probe.length()).u2(probe.line);
      }
      if (probe.resumedLine != 0) {
        entries.u2(placement.of(probe.before)).u2(probe.resumedLine);
      }
    }
    wroteProbeLines = true;
    out.u2(file.u2(attribute)).s4(2 + entries.size()).u2(entries.size() / 4).copy(entries);
  }

  private void writeVariables(int attribute) {
    out.copy(file.bytes, attribute, attribute + 8);
    for (int at = attribute + 8, end = file.afterAttribute(attribute); at < end; at += 10) {
      out.u2(moved(at)).u2(placement.of(file.u2(at) + file.u2(at + 2)) - moved(at));
      out.copy(file.bytes, at + 4, at + 10);
    }
  }

  /** Where the offset that is stored at a position has moved to. */
  private int moved(int position) {
    return placement.of(file.u2(position));
  }
}
