package dev.tenure.format;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Writes and reads the fields of loader groups and layouts. */
final class AreaRecords {
  private static final Pattern LETTERS = Pattern.compile("[ZBCSIFJDL/]*");

  private AreaRecords() {}

  static void write(JsonGenerator json, List<LoaderGroup> groups) throws IOException {
    json.writeArrayFieldStart("loaders");
    for (LoaderGroup group : groups) {
      json.writeStartObject();
      json.writeNumberField("parent", group.parent);
      json.writeStringField("type", group.type);
      json.writeNumberField("seen", group.seen);
      json.writeNumberField("loaders", group.loaders);
      json.writeNumberField("classes", group.classes);
      json.writeNumberField("classFileBytes", group.classFileBytes);
      json.writeStringField("example", group.example);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  static List<LoaderGroup> loaders(Fields in) throws IOException {
    List<LoaderGroup> groups = new ArrayList<>();
    in.startArray();
    while (in.hasElement()) {
      int parent = in.field("parent").smallNumber();
      in.require(
          groups.isEmpty()
              ? parent == LoaderGroup.NO_PARENT
              : parent >= 0 && parent < groups.size(),
          "an earlier group of loaders as the parent");
      in.require(groups.size() < LoaderGroup.MAX_GROUPS, "fewer groups of loaders");
      groups.add(
          new LoaderGroup(
              parent,
              in.field("type").text(),
              in.field("seen").number(),
              in.field("loaders").number(),
              in.field("classes").number(),
              in.field("classFileBytes").number(),
              in.field("example").text()));
      in.endObject();
    }
    return groups;
  }

  static void write(JsonGenerator json, TypeLayout layout) throws IOException {
    json.writeStringField("type", layout.type);
    json.writeNumberField("sizeBytes", layout.sizeBytes);
    json.writeNumberField("headerBytes", layout.headerBytes);
    json.writeNumberField("referenceBytes", layout.referenceBytes);
    json.writeNumberField("alignmentBytes", layout.alignmentBytes);
    json.writeStringField("fields", layout.fields);
  }

  static TypeLayout layout(Fields in) throws IOException {
    TypeLayout layout =
        new TypeLayout(
            in.field("type").text(),
            in.field("sizeBytes").smallNumber(),
            in.field("headerBytes").smallNumber(),
            in.field("referenceBytes").smallNumber(),
            in.field("alignmentBytes").smallNumber(),
            in.field("fields").text());
    in.endObject();
    in.require(
        (layout.referenceBytes == 4 || layout.referenceBytes == 8)
            && layout.alignmentBytes > 0
            && layout.headerBytes > 0
            && LETTERS.matcher(layout.fields).matches()
            && (!layout.isArray() || layout.fields.length() == 1),
        "a layout that a JVM could have");
    return layout;
  }
}
