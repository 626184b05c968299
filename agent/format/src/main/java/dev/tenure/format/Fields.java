package dev.tenure.format;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a record's fields in the order they were written, and complains of anything else. */
final class Fields {
  /** Keys are rounded, and there are under 4,000 of the finest. */
  private static final int MAX_KEYS = 8192;

  private final JsonParser json;

  Fields(JsonParser json) {
    this.json = json;
  }

  /** The name of the next field, or null at the end of the object. */
  @Nullable String next() throws IOException {
    return json.nextFieldName();
  }

  /** Steps to the value of a field that must come next. */
  Fields field(String name) throws IOException {
    require(name.equals(next()), "the field \"", name, "\"");
    return this;
  }

  long number() throws IOException {
    expect(JsonToken.VALUE_NUMBER_INT, "a whole number");
    return json.getLongValue();
  }

  int smallNumber() throws IOException {
    expect(JsonToken.VALUE_NUMBER_INT, "a whole number");
    return json.getIntValue();
  }

  /** The number that {@link #hasElement} has stepped to. */
  long element() throws IOException {
    require(json.currentToken() == JsonToken.VALUE_NUMBER_INT, "a whole number");
    return json.getLongValue();
  }

  String text() throws IOException {
    expect(JsonToken.VALUE_STRING, "text");
    return json.getText();
  }

  boolean flag() throws IOException {
    json.nextToken();
    return json.getBooleanValue();
  }

  <E extends Enum<E>> E constant(Names<E> names) throws IOException {
    return known(names, text());
  }

  <E extends Enum<E>> E known(Names<E> names, String name) throws IOException {
    E constant = names.find(name);
    if (constant == null) {
      throw unknown(name);
    }
    return constant;
  }

  void startObject() throws IOException {
    expect(JsonToken.START_OBJECT, "an object");
  }

  void endObject() throws IOException {
    expect(JsonToken.END_OBJECT, "the end of the record");
  }

  void startArray() throws IOException {
    expect(JsonToken.START_ARRAY, "a list");
  }

  void endArray() throws IOException {
    expect(JsonToken.END_ARRAY, "the end of the list");
  }

  boolean hasElement() throws IOException {
    return json.nextToken() != JsonToken.END_ARRAY;
  }

  Distribution distribution(Distribution into) throws IOException {
    startArray();
    for (long last = -1; hasElement(); ) {
      long key = element();
      // In order, so that a long list costs no more than its length.
      require(key > last, "keys in rising order");
      require(into.size() < MAX_KEYS, "at most " + MAX_KEYS + " keys in a distribution");
      long amount = number();
      require(amount >= 0, "an amount of zero or more");
      into.add(key, amount);
      last = key;
    }
    return into;
  }

  JsonParseException unknown(String name) {
    return new JsonParseException(json, "\"" + name + "\" is not part of format " + Header.FORMAT);
  }

  void require(boolean condition, String... expected) throws JsonParseException {
    if (!condition) {
      throw expected(String.join("", expected));
    }
  }

  JsonParseException expected(String what) {
    return new JsonParseException(json, "expected " + what);
  }

  private void expect(JsonToken token, String expected) throws IOException {
    if (json.nextToken() != token) {
      require(false, expected);
    }
  }
}
