package dev.tenure.cli;

import static dev.tenure.format.Typed.NUMBER;
import static dev.tenure.format.Typed.squeezed;
import static java.util.stream.Collectors.joining;

import dev.tenure.format.Typed;
import java.time.Duration;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads values as people type them, whatever the case and spacing. */
final class Arguments {
  private static final Pattern TIME_PART = Pattern.compile(NUMBER + "([a-z]+)");
  private static final Pattern RATE = Pattern.compile("(.*?)(?:(?:/|per)([a-z]+))?");

  private Arguments() {}

  /** One of an enum's constants, by its {@code toString}. */
  static <E extends Enum<E>> E choose(Class<E> type, String text) {
    for (E constant : type.getEnumConstants()) {
      if (letters(constant.toString()).equals(letters(text))) {
        return constant;
      }
    }
    String all = Arrays.stream(type.getEnumConstants()).map(E::toString).collect(joining(", "));
    throw new TypeConversionException("'%s' is none of %s".formatted(text, all));
  }

  /** As in 500ms, 1.5 s or 1h30m. Only zero needs no unit. */
  static Duration time(String text) {
    String typed = squeezed(text);
    Matcher part = TIME_PART.matcher(typed);
    double millis = 0;
    int read = 0;
    for (; part.region(read, typed.length()).lookingAt(); read = part.end()) {
      millis += Double.parseDouble(part.group(1)) * millisIn(part.group(2), text);
    }
    if ((read == 0 || read < typed.length()) && !typed.equals("0")) {
      throw new TypeConversionException(
          "'%s' is not a time with its unit, such as 500ms, 30s, 2m or 1h".formatted(text));
    }
    return Duration.ofNanos(Math.round(millis * 1e6));
  }

  /** As in 10m, 10 MB/s or 1.5g/h. Without a time it is per second. */
  static double bytesPerSecond(String text) {
    Matcher rate = RATE.matcher(squeezed(text));
    Double bytes = rate.matches() ? Typed.bytes(rate.group(1)) : null;
    // Nobody means bytes by a bare number.
    if (bytes == null || (bytes > 0 && rate.group(1).matches(NUMBER))) {
      throw new TypeConversionException(
          "'%s' is not a rate with its unit, such as 500k, 10m/s or 2GB/h".formatted(text));
    }
    double millis = rate.group(2) == null ? 1e3 : millisIn(rate.group(2), text);
    return bytes * 1e3 / millis;
  }

  static long bytes(String text) {
    Long bytes = Typed.size(text);
    if (bytes == null) {
      throw new TypeConversionException(
          "'%s' is not a size with its unit, such as 512m or 2g".formatted(text));
    }
    return bytes;
  }

  /** Null if the text is no number, and so names a file. */
  static @Nullable Long pid(String text) {
    return text.strip().matches("\\d{1,9}") ? Long.valueOf(text.strip()) : null;
  }

  /** For a parameter that can be nothing but a PID. */
  static final class Pid implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      Long pid = pid(text);
      if (pid == null) {
        throw new TypeConversionException(
            "'%s' is not a PID, as `tenure list` shows them".formatted(text));
      }
      return pid;
    }
  }

  /** As in 25%. The sign is needed, since 0.5 could be a half or half a percent. */
  static double share(String text) {
    String typed = squeezed(text);
    if (!typed.matches(NUMBER + "%")) {
      throw new TypeConversionException("'%s' is not a percentage, such as 25%%".formatted(text));
    }
    return Double.parseDouble(typed.replace("%", "")) / 100;
  }

  private static double millisIn(String unit, String text) {
    return switch (unit) {
      case "us" -> 1e-3;
      case "ms", "msec", "millis", "millisecond", "milliseconds" -> 1;
      case "s", "sec", "secs", "second", "seconds" -> 1e3;
      case "m", "min", "mins", "minute", "minutes" -> 60e3;
      case "h", "hr", "hrs", "hour", "hours" -> 3600e3;
      case "d", "day", "days" -> 24 * 3600e3;
      default ->
          throw new TypeConversionException(
              "'%s' has the unit of time '%s'; use ms, s, m or h".formatted(text, unit));
    };
  }

  static String letters(String text) {
    return squeezed(text).replaceAll("[_-]", "");
  }
}
