package dev.tenure.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AreaRecordsTest {
  private static final TypeLayout LAYOUT = new TypeLayout("a.B", 24, 12, 4, 8, "J/L/");

  @TempDir Path folder;

  @Test
  void compactingKeepsEveryLayoutAndTheLastLoaders() throws IOException {
    List<Object> kept = new ArrayList<>();
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    try (RandomAccessFile source = new RandomAccessFile(write(LAYOUT, 0).toFile(), "r")) {
      Compactor.copy(source, source.length(), copy);
    }
    RecordingReader.read(
        Files.write(folder.resolve("copy"), copy.toByteArray()),
        new RecordingVisitor() {
          @Override
          public void layout(TypeLayout layout) {
            kept.add(layout);
          }

          @Override
          public void interval(Interval interval) {
            kept.add(interval.loaders());
          }
        });

    assertThat(kept)
        .usingRecursiveComparison()
        .isEqualTo(List.of(LAYOUT, loaders(0, 4), loaders(0, 8)));
  }

  @Test
  void whatNoVmCouldHaveIsRefused() throws IOException {
    Path circle = write(LAYOUT, 1);
    assertThatThrownBy(() -> Example.read(circle)).hasMessageContaining("an earlier group");

    Path unaligned = write(new TypeLayout("a.B", 24, 12, 4, 0, ""), 0);
    assertThatThrownBy(() -> Example.read(unaligned)).hasMessageContaining("a layout");
  }

  private Path write(TypeLayout layout, int parent) throws IOException {
    Path file = Files.createTempFile(folder, "", ".tenure");
    try (RecordingWriter writer = new RecordingWriter(Files.newOutputStream(file))) {
      writer.header(new Header(1, 0, "Main", "17", "G1", false, false, Map.of()));
      writer.layout(layout);
      for (int second = 1; second <= 8; second++) {
        Interval interval = new Interval(second * 1000L - 1000);
        interval.endAt(second * 1000L);
        interval.setLoaders(loaders(parent, second));
        writer.interval(interval);
      }
    }
    return file;
  }

  private static List<LoaderGroup> loaders(int parent, int count) {
    return List.of(
        new LoaderGroup(LoaderGroup.NO_PARENT, "(boot)", 1, 1, 400, 0, "java.lang.Object"),
        new LoaderGroup(parent, "a.Loader", count, count, 2L * count, 900L * count, "a.B"));
  }
}
