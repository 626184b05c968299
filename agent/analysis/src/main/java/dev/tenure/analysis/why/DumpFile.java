package dev.tenure.analysis.why;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Units;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.netbeans.lib.profiler.heap.Heap;
import org.netbeans.lib.profiler.heap.HeapFactory;

/** Opens an HPROF file, plain or gzipped, once it is known to be whole. */
final class DumpFile {
  private static final byte[] HPROF = "JAVA PROFILE 1.0.".getBytes(US_ASCII);
  private static final byte[] GZIP = {0x1f, (byte) 0x8b};

  /** The version and its end, the size of an identifier, and the time. */
  private static final int HEADER_BYTES = HPROF.length + 2 + Integer.BYTES + Long.BYTES;

  private static final int WHOLE_HEAP = 0x0c;
  private static final int END_OF_SEGMENTS = 0x2c;

  private DumpFile() {}

  /**
   * The reader keeps its index beside the file, and trusts one that it finds there. It is therefore
   * shown the dump only inside {@code scratch}, a fresh private folder.
   */
  static Heap open(Path file, Path scratch, Stages stages) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new Refusal(file + (Files.exists(file) ? ": not a file" : ": no such file"));
    } else if (!Files.isReadable(file)) {
      throw new Refusal(file + ": no permission to read it");
    }
    Path plain = scratch.resolve("plain.hprof");
    try {
      if (startsWith(file, GZIP)) {
        stages.reached("unpacking the dump", 0);
        unpack(file, plain);
      } else {
        Files.createSymbolicLink(plain, file.toAbsolutePath());
      }
      if (!startsWith(plain, HPROF)) {
        throw new Refusal(file + ": not a heap dump. jcmd PID GC.heap_dump FILE makes one");
      }
      checkWhole(plain);
    } catch (EOFException e) {
      throw new Refusal(
          "%s: the dump is cut off after %s, as when the disk fills or the JVM is killed"
              .formatted(file, Units.bytes((double) Files.size(file))));
    }
    stages.reached("indexing the dump", 0);
    return HeapFactory.createHeap(plain.toFile());
  }

  private static boolean startsWith(Path file, byte[] magic) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(magic.length), magic);
    }
  }

  private static void unpack(Path file, Path plain) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file), 1 << 16)) {
      Files.copy(in, plain);
    } catch (ZipException e) {
      throw new Refusal(file + ": the gzip data is damaged: " + e.getMessage());
    }
  }

  /** Given a part of a dump, the reader would find a part of the paths and say nothing. */
  private static void checkWhole(Path plain) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(plain)))) {
      in.skipNBytes(HEADER_BYTES);
      int tag;
      do {
        tag = in.readUnsignedByte();
        in.skipNBytes(Integer.BYTES);
        in.skipNBytes(Integer.toUnsignedLong(in.readInt()));
      } while (tag != WHOLE_HEAP && tag != END_OF_SEGMENTS);
    }
  }
}
