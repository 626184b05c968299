package dev.tenure.recorder.bytecode;

/** The constants that probes add after a class's own, whose indexes therefore stay as they were. */
final class Constants {
  private static final int MAX_COUNT = 0xFFFF;

  private final Output added = new Output(160);
  private final int[] methods = new int[ProbeKind.COUNT];
  private int count;
  private int owner;

  Constants(ClassFile file) {
    count = file.u2(ClassFile.POOL_COUNT_POSITION);
  }

  @SuppressWarnings("EnumOrdinal") // An EnumMap would need reflection.
  int method(ProbeKind kind) {
    if (owner == 0) {
      int name = text(ProbeKind.OWNER);
      added.u1(ClassFile.CLASS).u2(name);
      owner = next();
    }
    if (methods[kind.ordinal()] == 0) {
      int signature = pair(ClassFile.NAME_AND_TYPE, text(kind.method), text(kind.descriptor));
      methods[kind.ordinal()] = pair(ClassFile.METHOD, owner, signature);
    }
    return methods[kind.ordinal()];
  }

  int integer(int value) {
    added.u1(ClassFile.INTEGER).s4(value);
    return next();
  }

  private int text(String ascii) {
    added.u1(ClassFile.UTF8).u2(ascii.length());
    for (int i = 0; i < ascii.length(); i++) {
      added.u1(ascii.charAt(i));
    }
    return next();
  }

  private int pair(int tag, int first, int second) {
    added.u1(tag).u2(first).u2(second);
    return next();
  }

  private int next() {
    if (count == MAX_COUNT) {
      throw new IllegalArgumentException("its constant pool has no room for probes");
    }
    return count++;
  }

  /** The whole class file, given all that follows its constant pool. */
  byte[] join(ClassFile file, Output rest) {
    return new Output(file.poolEnd + added.size() + rest.size())
        .copy(file.bytes, 0, ClassFile.POOL_COUNT_POSITION)
        .u2(count)
        .copy(file.bytes, ClassFile.POOL_COUNT_POSITION + 2, file.poolEnd)
        .copy(added)
        .copy(rest)
        .toArray();
  }
}
