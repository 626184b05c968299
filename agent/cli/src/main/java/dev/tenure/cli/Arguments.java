package dev.tenure.cli;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads values as people type them, whatever the case and spacing. */
final class Arguments {
  private Arguments() {}

  /** One of an enum's constants, by its {@code toString}. */
  static <E extends Enum<E>> ITypeConverter<E> choice(Class<E> type) {
    return text ->
        Arrays.stream(type.getEnumConstants())
            .filter(constant -> letters(constant.toString()).equals(letters(text)))
            .findFirst()
            .orElseThrow(
                () ->
                    new TypeConversionException(
                        "'%s' is none of %s"
                            .formatted(
                                text,
                                Arrays.stream(type.getEnumConstants())
                                    .map(Object::toString)
                                    .collect(joining(", ")))));
  }

  static String letters(String text) {
    return text.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
  }
}
