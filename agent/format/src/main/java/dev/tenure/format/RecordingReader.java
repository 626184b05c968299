package dev.tenure.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.CharConversionException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** Reads a recording record by record, holding none of it. */
public final class RecordingReader {
  /** Four times the longest name that a class file can hold. */
  private static final int MAX_TEXT_CHARS = 1 << 18;

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(MAX_TEXT_CHARS).build())
          .build();

  private RecordingReader() {}

  /**
   * Visits every whole record. If the file was cut off, the visit just has no end.
   *
   * @throws RecordingException if the file is anything but a recording or the start of one
   */
  public static void read(Path file, RecordingVisitor visitor) throws IOException {
    read(file, visitor, UnaryOperator.identity());
  }

  /** The same through a filter, such as one that waits at the end of a growing file. */
  public static void read(Path file, RecordingVisitor visitor, UnaryOperator<InputStream> filter)
      throws IOException {
    if (Files.isDirectory(file)) {
      throw new RecordingException(file, "this is a folder, not a recording");
    }
    try {
      read(file.toString(), filter.apply(Files.newInputStream(file)), visitor);
    } catch (NoSuchFileException e) {
      throw new RecordingException(file, "no such file");
    } catch (AccessDeniedException e) {
      throw new RecordingException(file, "no permission to read it");
    }
  }

  static void read(String file, InputStream bytes, RecordingVisitor visitor) throws IOException {
    try (Input in = new Input(bytes);
        JsonParser json = JSON.createParser(in)) {
      Fields fields = new Fields(json);
      RecordParser parser = new RecordParser(fields, visitor);
      checkFormat(file, json, fields);
      boolean hasHeader = false;
      try {
        parser.header();
        hasHeader = true;
        while (json.nextToken() != null) {
          fields.require(json.currentToken() == JsonToken.START_OBJECT, "a record");
          parser.record();
        }
      } catch (JsonProcessingException e) {
        int line = json.currentLocation().getLineNr();
        if (!in.ended) {
          throw new RecordingException(
              file, "line " + line + " is damaged: " + e.getOriginalMessage());
        } else if (!hasHeader) {
          throw new RecordingException(file, "the recording is cut off within its first line");
        }
      }
    } catch (CharConversionException e) {
      throw notARecording(file);
    }
  }

  private static void checkFormat(String file, JsonParser json, Fields fields) throws IOException {
    long format;
    try {
      if (json.nextToken() == null) {
        throw new RecordingException(file, "the file is empty");
      }
      fields.require(fields.field("record").text().equals("tenure"));
      format = fields.field("format").number();
    } catch (JsonProcessingException e) {
      throw notARecording(file);
    }
    // Each format has only added names to the one before.
    if (format < 1 || format > Header.FORMAT) {
      throw new RecordingException(
          file,
          "the recording has format "
              + format
              + ", and this Tenure reads formats 1 to "
              + Header.FORMAT
              + ": use a newer Tenure");
    }
  }

  private static RecordingException notARecording(String file) {
    return new RecordingException(
        file,
        "not a Tenure recording. Give the .tenure file, which begins with " + RecordingStart.TEXT);
  }

  /** Tells a cut from damage: only a record that was cut off makes the parser run out of input. */
  private static final class Input extends FilterInputStream {
    boolean ended;

    Input(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      ended |= count < 0;
      return count;
    }
  }
}
