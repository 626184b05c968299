package dev.tenure.cli;

import static dev.tenure.cli.Recordings.HOSTILE;
import static dev.tenure.cli.Recordings.MB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tenure.format.Note;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogReader;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportCommandTest {
  @TempDir Path folder;

  @Test
  void theTextOpensWithTheVerdict() throws IOException {
    assertThat(Cli.output("report", new Recordings().in(folder)))
        .startsWith(
            """
            G1, 20 s: allocated 11 MB/s, promoted 1 MB/s, paused 1.5% of the time, 20 MB live

            LEAK       Feed.watch:48  Feed
            """)
        .contains("+1,024 ±91 a second (3.5 GB/h) for 16 s", "Harmless   Page.render (91% of");
  }

  @Test
  void jsonKeepsToItsSchemaWhateverIsUnknown() throws IOException {
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(Files.readString(Path.of("../../docs/report.schema.json")));
    for (Note.Kind kind : Note.Kind.values()) {
      assertThat(schema.validate(json(new Recordings().noting(kind)))).isEmpty();
      assertThat(schema.validate(json(new Recordings().noting(kind).neverExamined()))).isEmpty();
    }
    assertThat(schema.validate(new ObjectMapper().readTree("{\"format\": 1}"))).isNotEmpty();
  }

  @Test
  void anUnknownFigureIsNullWithItsReason() throws IOException {
    JsonNode unexamined = json(new Recordings().neverExamined()).at("/sites/0");
    JsonNode noAges = json(new Recordings().noting(Note.Kind.NO_AGES)).at("/sites/0");

    assertThat(unexamined.get("promotedBytes").asLong()).isEqualTo(20 * MB);
    assertThat(unexamined.get("liveBytes").isNull()).isTrue();
    assertThat(unexamined.at("/unknown/liveBytes").asText()).contains("examined");
    assertThat(noAges.get("promotedBytes").isNull()).isTrue();
    assertThat(noAges.at("/unknown/promotedBytes").asText()).contains("a reason");
  }

  @Test
  void optionsChooseTheSitesAndTheStretch() throws IOException {
    Recordings recordings = new Recordings();

    assertThat(frames(json(recordings))).containsExactly("shop.Feed.watch", "shop.Page.render");
    assertThat(frames(json(recordings, "--sort", " Allocated", "--top", 1)))
        .containsExactly("shop.Page.render");
    assertThat(frames(json(recordings, "--filter", "CHAR["))).containsExactly("shop.Page.render");
    assertThat(frames(json(recordings, "--exclude", "watch:4"))).hasSize(2);
    assertThat(frames(json(recordings, "--verdict", "Dies Young")))
        .containsExactly("shop.Page.render");
    assertThat(frames(json(recordings, "--app", "shop.Main.*"))).containsOnly("shop.Main.main");
    assertThat(
            json(recordings, "--from", "5 S", "--to", "0.25min")
                .at("/totals/promotedBytes")
                .asLong())
        .isEqualTo(10 * MB);
    assertThat(Cli.output("report", recordings.in(folder), "--callers", "Feed.watch:48"))
        .contains("Verdict: growing", "  > shop.Feed.watch:48\n    shop.Main.main:5")
        .doesNotContain("Page");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "html", "csv", "gc-csv", "collapsed"})
  void noFormatLetsAnEscapeCodeThrough(String format) throws IOException {
    assertThat(Cli.output("report", new Recordings().keeper(HOSTILE).in(folder), "-o", format))
        .contains("Grüße名")
        .doesNotContain("\u001b", "\nGrüße");
  }

  @Test
  void namesStayTextInJsonAndInThePage() throws IOException {
    Recordings hostile = new Recordings().keeper(HOSTILE);

    assertThat(json(hostile).at("/sites/0/type").asText()).isEqualTo(HOSTILE);
    assertThat(Cli.output("report", hostile.in(folder), "-o", "html"))
        .doesNotContain("cmd</script>", "><!--");
  }

  @Test
  void csvIsReadBackWithNoFormula() throws IOException {
    Path recording = new Recordings().keeper(HOSTILE).neverExamined().in(folder);
    CSVRecord site = csv(recording, "out.csv").get(0);
    List<CSVRecord> collections = csv(recording, "out.gc.csv");

    assertThat(site.get("type")).startsWith("'=cmd</script><!--\"x\";y z");
    assertThat(site.get("promotedBytes")).isEqualTo(Long.toString(20 * MB));
    assertThat(site.get("liveBytes")).isEmpty();
    assertThat(collections).hasSize(20).allMatch(CSVRecord::isConsistent);
    assertThat(collections.get(19).get("oldAfterBytes")).isEqualTo(Long.toString(20 * MB));
  }

  @Test
  void collapsedStacksRunFromTheRootToTheType() throws IOException {
    assertThat(Cli.output("report", new Recordings().keeper("a b;c").in(folder), "-o", "collapsed"))
        .isEqualTo("shop.Main.main:5;a_b_c.watch:48;a_b_c " + 20 * MB + "\n");
  }

  @Test
  void hdrHistogramReadsTheLog() throws IOException {
    Cli.output("report", new Recordings().in(folder), "-f", folder.resolve("%p.hlog"));
    Map<String, Histogram> sums = new HashMap<>();
    try (HistogramLogReader log = new HistogramLogReader(folder.resolve("42.hlog").toFile())) {
      for (Histogram line; (line = (Histogram) log.nextIntervalHistogram()) != null; ) {
        sums.computeIfAbsent(line.getTag(), tag -> new Histogram(3)).add(line);
        assertThat(line.getStartTimeStamp()).isBetween(1_700_000_000_000L, 1_700_000_019_000L);
      }
    }

    assertThat(sums.get("pause-young").getTotalCount()).isEqualTo(20);
    assertThat(sums.get("pause-full").getMean()).isCloseTo(100e6, within(1e5));
    assertThat(sums.get("lived-at-most").getTotalCount()).isEqualTo(200 * MB);
    assertThat(sums.get("lived-at-most").getMean()).isCloseTo(512e6, within(5e5));
  }

  private JsonNode json(Recordings recordings, Object... options) throws IOException {
    Object[] command = {"report", recordings.in(folder), "-o", "JSON"};
    return new ObjectMapper()
        .readTree(Cli.output(Stream.concat(Stream.of(command), Stream.of(options)).toArray()));
  }

  private static List<String> frames(JsonNode report) {
    return report.get("sites").findValuesAsText("frame");
  }

  private List<CSVRecord> csv(Path recording, String name) throws IOException {
    Cli.output("report", recording, "-f", folder.resolve(name));
    CSVFormat format = CSVFormat.RFC4180.builder().setHeader().get();
    return format.parse(new StringReader(Files.readString(folder.resolve(name)))).getRecords();
  }
}
