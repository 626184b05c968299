package dev.tenure.recorder.bytecode;

/** Writes a StackMapTable with its offsets moved. The types in it stay as they are. */
final class FrameTable {
  // Kinds of frame. The first two hold an offset below 64, and have a longer form for the rest.
  private static final int SAME = 0;
  private static final int ONE_ON_STACK = 64;
  private static final int RESERVED = 128;
  private static final int ONE_ON_STACK_LONG = 247;
  private static final int SAME_LONG = 251;
  private static final int FULL = 255;

  // The kinds of type that have an operand.
  private static final int OBJECT = 7;
  private static final int UNINITIALIZED = 8;

  private static final int NEW_BYTES = 3;

  private final ClassFile file;
  private final Placement placement;
  private final Output out;
  private int position;

  /** The last frame's. Each is stored as the gap after the one before. */
  private int offset = -1;

  FrameTable(ClassFile file, Placement placement, Output out) {
    this.file = file;
    this.placement = placement;
    this.out = out;
  }

  void write(int attribute) {
    int begun = out.beginAttribute(file.u2(attribute));
    position = attribute + 6;
    for (int left = copyCount(); left > 0; left--) {
      writeFrame(file.u1(position++));
    }
    out.endAttribute(begun);
  }

  private void writeFrame(int kind) {
    if (kind < RESERVED) {
      int gap = movedGap(kind % ONE_ON_STACK);
      boolean same = kind < ONE_ON_STACK;
      if (gap < ONE_ON_STACK) {
        out.u1((same ? SAME : ONE_ON_STACK) + gap);
      } else {
        out.u1(same ? SAME_LONG : ONE_ON_STACK_LONG).u2(gap);
      }
      writeTypes(same ? 0 : 1);
    } else if (kind < ONE_ON_STACK_LONG) {
      throw new IllegalArgumentException("unknown kind of stack map frame: " + kind);
    } else {
      out.u1(kind).u2(movedGap(read()));
      if (kind == FULL) {
        writeTypes(copyCount());
        writeTypes(copyCount());
      } else {
        writeTypes(kind == ONE_ON_STACK_LONG ? 1 : kind - SAME_LONG);
      }
    }
  }

  private int movedGap(int gap) {
    int previous = offset < 0 ? -1 : placement.of(offset);
    offset += gap + 1;
    return placement.of(offset) - previous - 1;
  }

  private void writeTypes(int count) {
    for (int i = 0; i < count; i++) {
      int kind = file.u1(position++);
      out.u1(kind);
      if (kind == OBJECT) {
        out.u2(read());
      } else if (kind == UNINITIALIZED) {
        int born = read();
        if (placement.copiesBefore(born + NEW_BYTES)) {
          throw new IllegalArgumentException("a frame that no jump needs holds an unused object");
        }
        out.u2(placement.of(born));
      }
    }
  }

  private int copyCount() {
    int count = read();
    out.u2(count);
    return count;
  }

  private int read() {
    position += 2;
    return file.u2(position - 2);
  }
}
