package dev.tenure.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.tenure.analysis.Figure;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes JSON with calls that nest as the JSON does. */
final class Json implements Closeable {
  interface Body {
    void write() throws IOException;
  }

  interface Element<T> {
    void write(T element) throws IOException;
  }

  private static final JsonFactory FACTORY =
      JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

  private final JsonGenerator out;

  private Json(JsonGenerator out) {
    this.out = out;
  }

  /** One indented object, and the end of its last line. */
  static void document(Writer out, Element<Json> fields) throws IOException {
    try (Json json = new Json(FACTORY.createGenerator(out).useDefaultPrettyPrinter())) {
      json.object(() -> fields.write(json));
    }
    out.write('\n');
  }

  static Json compact(Writer out) throws IOException {
    return new Json(FACTORY.createGenerator(out));
  }

  /** Starts a field. Its value comes next. */
  Json name(String name) throws IOException {
    out.writeFieldName(name);
    return this;
  }

  /** Text, a number, a boolean or null. A fraction is cut to six places. */
  void value(@Nullable Object value) throws IOException {
    if (value instanceof Double number) {
      out.writeNumber(Math.rint(number * 1e6) / 1e6);
    } else {
      out.writeObject(value);
    }
  }

  void field(String name, @Nullable Object value) throws IOException {
    name(name).value(value);
  }

  /** As a whole number, or null if it is unknown. */
  void figure(String name, Figure figure) throws IOException {
    field(name, figure.isKnown() ? Math.round(figure.value()) : null);
  }

  void object(Body fields) throws IOException {
    out.writeStartObject();
    fields.write();
    out.writeEndObject();
  }

  void map(Map<?, ?> values) throws IOException {
    out.writeStartObject();
    for (Map.Entry<?, ?> entry : values.entrySet()) {
      field(String.valueOf(entry.getKey()), entry.getValue());
    }
    out.writeEndObject();
  }

  <T> void array(Iterable<T> elements, Element<T> writer) throws IOException {
    out.writeStartArray();
    for (T element : elements) {
      writer.write(element);
    }
    out.writeEndArray();
  }

  <T> void objects(Iterable<T> elements, Element<T> fields) throws IOException {
    array(elements, element -> object(() -> fields.write(element)));
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
