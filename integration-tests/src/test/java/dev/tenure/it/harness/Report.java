package dev.tenure.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The output of {@code tenure report FILE -o json}.
 *
 * <p>A frame may be given without its package, as in {@code Cache.put}. A field may be a path, as
 * in {@code margin/promotedBytes}. A figure that is absent or null is a failure, never a zero.
 */
public record Report(JsonNode json, Path file) {
  /** Also leaves the report beside the recording. */
  public static Report of(Path recording) {
    String text = LoadedJar.stdoutOf("report", recording.toString(), "-o", "json");
    try {
      Path file = Files.writeString(Path.of(recording + ".json"), text);
      return new Report(new ObjectMapper().readTree(text), file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A figure outside the sites, such as {@code totals/promotedBytes}. */
  public double number(String field) {
    return number(json, field);
  }

  public List<JsonNode> sites() {
    return json.required("sites").valueStream().toList();
  }

  public List<JsonNode> sites(String frame) {
    return sites().stream()
        .filter(site -> ("." + site.path("frame").asText()).endsWith("." + frame))
        .toList();
  }

  public List<JsonNode> sites(String frame, String type) {
    return sites(frame).stream().filter(site -> site.path("type").asText().equals(type)).toList();
  }

  /** The only site with this frame and type. */
  public JsonNode site(String frame, String type) {
    List<JsonNode> found = sites(frame, type);
    assertThat(found).as("sites of %s at %s in %s", type, frame, this).hasSize(1);
    return found.get(0);
  }

  /** Sums over all sites. */
  public double sum(String field) {
    return sum(field, sites(), "any frame");
  }

  public double sum(String field, String frame) {
    return sum(field, sites(frame), frame);
  }

  public double sum(String field, String frame, String type) {
    return sum(field, sites(frame, type), frame + " of " + type);
  }

  private double sum(String field, List<JsonNode> sites, String where) {
    assertThat(sites).as("sites at %s in %s", where, this).isNotEmpty();
    return sites.stream().mapToDouble(site -> number(site, field)).sum();
  }

  private double number(JsonNode parent, String field) {
    JsonNode figure = parent.at("/" + field);
    assertThat(figure.isNumber()).as("%s is a number in %s", field, this).isTrue();
    return figure.doubleValue();
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
