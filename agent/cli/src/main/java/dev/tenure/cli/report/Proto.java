package dev.tenure.cli.report;

import java.io.ByteArrayOutputStream;
import java.util.stream.LongStream;

/** A Protocol Buffers message. pprof needs two wire types, which is not worth a megabyte of jar. */
final class Proto {
  private static final int VARINT = 0;
  private static final int LENGTH_DELIMITED = 2;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  Proto number(int field, long value) {
    varint((long) field << 3 | VARINT);
    varint(value);
    return this;
  }

  Proto numbers(int field, LongStream values) {
    Proto packed = new Proto();
    values.forEachOrdered(packed::varint);
    return message(field, packed);
  }

  Proto message(int field, Proto message) {
    return bytes(field, message.toBytes());
  }

  Proto bytes(int field, byte[] value) {
    varint((long) field << 3 | LENGTH_DELIMITED);
    varint(value.length);
    out.writeBytes(value);
    return this;
  }

  byte[] toBytes() {
    return out.toByteArray();
  }

  private void varint(long value) {
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      out.write((int) (rest & 0x7F) | 0x80);
    }
    out.write((int) rest);
  }
}
