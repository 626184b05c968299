package dev.tenure.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
  /** The file holds a variance as its root, rounded to a whole byte. */
  private static final Comparator<Double> NEARLY =
      (a, b) -> Math.abs(a - b) <= 1 + 4 * Math.sqrt(Math.abs(a)) ? 0 : 1;

  @TempDir Path folder;

  private Path example(int seconds) throws IOException {
    return Example.write(folder.resolve("example.tenure"), seconds);
  }

  @Test
  void whatIsWrittenIsRead() throws IOException {
    Example written = new Example();
    Example.play(20, written);

    assertThat(Example.read(example(20)))
        .usingRecursiveComparison()
        .withComparatorForType(NEARLY, Double.class)
        .isEqualTo(written);
  }

  @Test
  void aCutAtAnyByteKeepsEveryWholeRecord() throws IOException {
    byte[] whole = Files.readAllBytes(example(2));
    int header = new String(whole, ISO_8859_1).indexOf('\n');
    for (int length = header; length < whole.length - 1; length++) {
      byte[] start = Arrays.copyOf(whole, length);
      Example seen = Example.read(Files.write(folder.resolve("cut"), start));

      assertThat(seen.ended).isFalse();
      assertThat(seen.intervals)
          .isEqualTo(new String(start, UTF_8).lines().filter(line -> line.endsWith("}]}")).count());
    }
  }

  @Test
  void aRecordThatRanOutOfHeapAtAnyPointIsFinishedByTheNextAttempt() throws IOException {
    // Names long enough to go out in several pieces.
    String name = "x".repeat(30_000);
    Stack stack =
        new Stack(0, name, List.of(new Frame(name, "a", 1), new Frame(name, "b", 2)), false);
    ByteArrayOutputStream smooth = new ByteArrayOutputStream();
    try (RecordingWriter writer = new RecordingWriter(smooth)) {
      writer.stack(stack);
    }

    int[] writes = {0};
    ByteArrayOutputStream troubled =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int offset, int length) {
            if (writes[0]++ % 2 == 0) {
              throw new OutOfMemoryError();
            }
            super.write(bytes, offset, length);
          }
        };
    RecordingWriter writer = new RecordingWriter(troubled);
    insist(() -> writer.stack(stack));
    insist(writer::flush);

    assertThat(writes[0]).isGreaterThan(20);
    assertThat(troubled.toByteArray()).isEqualTo(smooth.toByteArray());
  }

  private static void insist(Closeable step) throws IOException {
    try {
      step.close();
    } catch (OutOfMemoryError e) {
      insist(step);
    }
  }

  @Test
  void otherLineEndsBlankLinesAndAByteOrderMarkReadTheSame() throws IOException {
    Path file = example(3);
    Path saved =
        Files.writeString(
            folder.resolve("saved"), "\uFEFF" + Files.readString(file).replace("\n", "\r\n \r\n"));

    assertThat(Example.read(saved)).usingRecursiveComparison().isEqualTo(Example.read(file));
  }

  @Test
  void anythingElseIsRefusedWithTheCause() throws IOException {
    String whole = Files.readString(example(3));

    assertRefused("", "empty");
    assertRefused("[0.001s][info][gc] Using G1", "not a Tenure recording");
    assertRefused("{\"record\":\"other\"}", "not a Tenure recording");
    assertRefused(whole.substring(0, 60), "cut off within its first line");
    assertRefused(whole.replace("\"format\":2", "\"format\":3"), "format 3");
    assertRefused(whole.replaceFirst("\"frames\":\\[0", "\"frames\":[9"), "line 4 is damaged");
    assertRefused(whole + whole, "a second begins");
    assertThatThrownBy(() -> Example.read(folder)).hasMessageContaining("folder");
    assertThatThrownBy(() -> Example.read(folder.resolve("none")))
        .hasMessageContaining("no such file");
  }

  private void assertRefused(String text, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("bad"), text);

    assertThatThrownBy(() -> Example.read(file))
        .isInstanceOf(RecordingException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void damageGivesARefusalAndNeverAnotherException() throws IOException {
    byte[] whole = Files.readAllBytes(example(3));
    SplittableRandom random = new SplittableRandom(1);
    int refused = 0;
    for (int i = 0; i < 2000; i++) {
      byte[] damaged = whole.clone();
      damaged[random.nextInt(whole.length)] = (byte) random.nextInt(256);
      try {
        Example.read(Files.write(folder.resolve("damaged"), damaged));
      } catch (RecordingException expected) {
        refused++;
      }
    }

    assertThat(refused).isGreaterThan(1000);
  }

  @Test
  void compactingKeepsEveryTotal() throws IOException {
    Path file = example(100);
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    try (RandomAccessFile source = new RandomAccessFile(file.toFile(), "r")) {
      Compactor.copy(source, source.length(), copy);
    }
    Example compacted = Example.read(Files.write(folder.resolve("copy"), copy.toByteArray()));

    assertThat(compacted.intervals).isEqualTo(25);
    assertThat(compacted.events)
        .hasSize(25)
        .last()
        .extracting(event -> event.number)
        .isEqualTo(100L);
    assertThat(compacted)
        .usingRecursiveComparison()
        .ignoringFields("intervals", "events")
        .withComparatorForType(NEARLY, Double.class)
        .isEqualTo(Example.read(file));
  }
}
