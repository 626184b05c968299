package dev.tenure.recorder.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.format.Frame;
import dev.tenure.format.Header;
import dev.tenure.format.Interval;
import dev.tenure.format.Measure;
import dev.tenure.format.RecordingReader;
import dev.tenure.format.RecordingVisitor;
import dev.tenure.format.Stack;
import dev.tenure.format.Tally;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingFileTest {
  private static final long MAX_BYTES = 256 << 10;

  @TempDir Path folder;

  private static RecordingFile open(Path path) throws IOException {
    return new RecordingFile(
        FileClaim.open(path, FileClaim.Lock.BY_CHANNEL),
        MAX_BYTES,
        work -> new Thread(work).start(),
        failure -> {
          throw new UncheckedIOException(failure);
        });
  }

  /** Each second has a sample of one of the stacks, which are new at first. */
  private static void record(Path path, int seconds, int stacks) throws IOException {
    try (RecordingFile file = open(path)) {
      file.header(new Header(1, 0, "Main", "17", "G1", false, false, Map.of()));
      for (int second = 0; second < seconds; second++) {
        if (second < stacks) {
          file.stack(
              new Stack(second, "byte[]", List.of(new Frame("Main", "main", second)), false));
        }
        Interval interval = new Interval(1000L * second);
        interval.endAt(1000L * second + 1000);
        interval.tally(second % stacks).of(Measure.ALLOCATED).addSample(100, 8);
        file.interval(interval);
        assertThat(Files.size(path)).isLessThanOrEqualTo(MAX_BYTES);
      }
    }
  }

  private static double allocatedBytes(Path path) throws IOException {
    Tally sum = new Tally();
    RecordingReader.read(
        path,
        new RecordingVisitor() {
          @Override
          public void interval(Interval interval) {
            interval.tallies().values().forEach(sum::add);
          }
        });
    return sum.of(Measure.ALLOCATED).bytes();
  }

  @Test
  void staysUnderItsSizeAndLosesNothing() throws IOException {
    Path path = folder.resolve("x.tenure");

    record(path, 20_000, 50);

    assertThat(allocatedBytes(path)).isEqualTo(20_000 * 800);
    assertThat(folder.toFile().list()).containsExactly("x.tenure");
  }

  @Test
  void aFileThatWasDeletedDoesNotGoOnFillingTheDisk() throws IOException {
    Path path = folder.resolve("x.tenure");
    try (RecordingFile file = open(path)) {
      Files.delete(path);
      assertThatThrownBy(
              () -> LongStream.range(0, MAX_BYTES).forEach(i -> file.interval(new Interval(i))))
          .hasMessageContaining("removed");
    }
  }

  @Test
  void stopsWithTheCauseWhenItCannotShrink() throws IOException {
    Path path = folder.resolve("x.tenure");

    assertThatThrownBy(() -> record(path, 20_000, 20_000)).hasMessageContaining("maxsize=256k");
    assertThat(allocatedBytes(path)).isPositive();
  }
}
