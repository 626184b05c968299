package dev.tenure.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenure.analysis.Units;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The formats of a report, and the file names that choose them. */
@SuppressWarnings("ImmutableEnumChecker") // Neither the writers nor the lists have state.
public enum Format {
  TEXT(text(TextReport::write), ".txt", ".text"),
  JSON(text(JsonReport::write), ".json"),
  HTML(text(HtmlReport::write), ".html", ".htm"),
  CSV(text(CsvReport::writeSites), ".csv"),
  GC_CSV(text(CsvReport::writeCollections), ".gc.csv"),
  COLLAPSED(text(CollapsedReport::write), ".collapsed", ".folded"),
  PPROF(PprofReport::write, ".pprof", ".pb.gz"),
  HLOG(HistogramLogReport::write, ".hlog");

  private interface Output<T> {
    void write(Report report, T out) throws IOException;
  }

  private final Output<OutputStream> output;
  private final List<String> endings;

  Format(Output<OutputStream> output, String... endings) {
    this.output = output;
    this.endings = List.of(endings);
  }

  /** The format with the longest ending that the name has. */
  public static Optional<Format> ofFile(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(format -> format.matchedLength(lower) > 0)
        .max(Comparator.comparingInt(format -> format.matchedLength(lower)));
  }

  private int matchedLength(String name) {
    return endings.stream().filter(name::endsWith).mapToInt(String::length).max().orElse(0);
  }

  public String ending() {
    return endings.get(0);
  }

  /** Leaves the stream open. */
  public void write(Report report, OutputStream out) throws IOException {
    output.write(report, out);
    out.flush();
  }

  @Override
  public String toString() {
    return Units.word(this);
  }

  private static Output<OutputStream> text(Output<Writer> output) {
    return (report, out) -> {
      Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
      output.write(report, writer);
      writer.flush();
    };
  }
}
