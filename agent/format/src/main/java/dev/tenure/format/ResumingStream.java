package dev.tenure.format;

import java.io.IOException;
import java.io.OutputStream;

/**
 * Lets a record that broke off midway be written again from its start: the bytes that went out the
 * first time are skipped. No record has to be held whole, and none is left half written.
 */
final class ResumingStream extends OutputStream {
  private final OutputStream out;

  // Both within the present record.
  private long sent;
  private long offered;

  ResumingStream(OutputStream out) {
    this.out = out;
  }

  void beginRecord() {
    offered = 0;
  }

  void endRecord() {
    sent = 0;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    int skipped = (int) Math.min(length, sent - offered);
    out.write(bytes, offset + skipped, length - skipped);
    offered += length;
    sent += length - skipped;
  }
}
