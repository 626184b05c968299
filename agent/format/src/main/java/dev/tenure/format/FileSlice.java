package dev.tenure.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;

/**
 * Part of an open file. Several on one thread share a descriptor, since closing any descriptor of a
 * file drops the lock that the process holds on it.
 */
final class FileSlice extends InputStream {
  private final RandomAccessFile file;
  private final long end;
  private long position;

  FileSlice(RandomAccessFile file, long start, long end) {
    this.file = file;
    this.end = end;
    position = start;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (position >= end) {
      return -1;
    }
    file.seek(position);
    int count = file.read(buffer, offset, (int) Math.min(length, end - position));
    position += Math.max(0, count);
    return count;
  }
}
