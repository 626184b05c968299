package dev.tenure.recorder.bytecode;

import java.util.Arrays;

/** Part of a class file that is being written. */
final class Output {
  private byte[] bytes;
  private int size;

  Output(int capacity) {
    bytes = new byte[capacity];
  }

  int size() {
    return size;
  }

  Output u1(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
    return this;
  }

  /** Refuses a value that does not fit, so that no count wraps round unnoticed. */
  Output u2(int value) {
    if (value >>> 16 != 0) {
      throw new IllegalArgumentException("probes would overflow a table of the class file");
    }
    return s2(value);
  }

  Output s2(int value) {
    reserve(2);
    bytes[size++] = (byte) (value >> 8);
    bytes[size++] = (byte) value;
    return this;
  }

  Output s4(int value) {
    return s2(value >> 16).s2(value);
  }

  Output copy(byte[] source, int from, int to) {
    reserve(to - from);
    System.arraycopy(source, from, bytes, size, to - from);
    size += to - from;
    return this;
  }

  Output copy(Output other) {
    return copy(other.bytes, 0, other.size);
  }

  /** Starts an attribute, and returns what {@link #endAttribute} needs. */
  int beginAttribute(int name) {
    return u2(name).s4(0).size;
  }

  void endAttribute(int begun) {
    int end = size;
    size = begun - 4;
    s4(end - begun).size = end;
  }

  byte[] toArray() {
    return size == bytes.length ? bytes : Arrays.copyOf(bytes, size);
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * size));
    }
  }
}
