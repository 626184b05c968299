package dev.tenure.recorder;

import dev.tenure.format.Typed;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The agent's options, as docs/agent.md lists them. */
final class Options {
  private static final int MAX_LENGTH = 8192;
  private static final long MIN_SIZE_BYTES = 256 << 10;

  String file = "tenure-%p.tenure";
  long maxSizeBytes = 64 << 20;
  boolean retire = true;
  boolean exact;
  boolean quiet;
  boolean strings;
  boolean gc;
  @Nullable String report;
  @Nullable InetSocketAddress metrics;
  final List<String> includes = new ArrayList<>();

  /** Throws an IllegalArgumentException whose message names the cause. */
  Options(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new IllegalArgumentException(
          "the options are longer than " + MAX_LENGTH + " characters");
    }
    for (String option : split(text)) {
      int equals = option.indexOf('=');
      String name =
          (equals < 0 ? option : option.substring(0, equals)).trim().toLowerCase(Locale.ROOT);
      set(name, equals < 0 ? "" : unquote(option.substring(equals + 1).trim()));
    }
  }

  private void set(String name, String value) {
    switch (name) {
      case "file":
        file = path(name, value);
        break;
      case "report":
        report = path(name, value);
        break;
      case "metrics":
        metrics = Outlets.address(value);
        break;
      case "maxsize":
        maxSizeBytes = size(name, value);
        break;
      case "include":
        includes.addAll(packages(value));
        break;
      case "retire":
        retire = flag(name, value);
        break;
      case "exact":
        exact = flag(name, value);
        break;
      case "strings":
        strings = flag(name, value);
        break;
      case "gc":
        gc = flag(name, value);
        break;
      case "quiet":
        quiet = flag(name, value);
        break;
      default:
        throw new IllegalArgumentException(
            "unknown option '"
                + name
                + "'. The options are file=PATH, report=PATH, metrics=PORT,"
                + " maxsize=SIZE, include=PACKAGE, retire=off, gc, strings, exact and quiet;"
                + " put a value that has a comma in double quotes");
    }
  }

  /** Splits at each comma outside double quotes. */
  private static List<String> split(String text) {
    List<String> options = new ArrayList<>();
    boolean quoted = false;
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      if (i == text.length() || (text.charAt(i) == ',' && !quoted)) {
        options.add(text.substring(start, i).trim());
        start = i + 1;
      } else if (text.charAt(i) == '"') {
        quoted = !quoted;
      }
    }
    if (quoted) {
      throw new IllegalArgumentException("a double quote in the options is not closed");
    }
    options.removeIf(String::isEmpty);
    return options;
  }

  private static String unquote(String value) {
    return value.length() >= 2 && value.startsWith("\"") && value.endsWith("\"")
        ? value.substring(1, value.length() - 1)
        : value;
  }

  private static boolean flag(String name, String value) {
    switch (value.toLowerCase(Locale.ROOT)) {
      case "":
      case "on":
      case "true":
      case "yes":
        return true;
      case "off":
      case "false":
      case "no":
        return false;
      default:
        throw new IllegalArgumentException(name + " must be on or off, not '" + value + "'");
    }
  }

  private static long size(String name, String value) {
    Long bytes = Typed.size(value);
    if (bytes == null) {
      throw new IllegalArgumentException(
          name + " must be a size in k, m or g, such as 64m, not '" + value + "'");
    }
    if (bytes < MIN_SIZE_BYTES) {
      throw new IllegalArgumentException(name + " must be at least 256k, not '" + value + "'");
    }
    return bytes;
  }

  private static List<String> packages(String value) {
    List<String> names = new ArrayList<>();
    for (String name : value.split("[\\s,:;]+", -1)) {
      names.add(Typed.packageName(name));
    }
    names.removeIf(String::isEmpty);
    if (names.isEmpty()) {
      throw new IllegalArgumentException("include needs a package, as in include=com.shop");
    }
    return names;
  }

  private static String path(String name, String value) {
    if (value.isEmpty()) {
      throw new IllegalArgumentException(name + " needs a path, as in " + name + "=PATH");
    }
    return value;
  }

  static Path expand(String pattern, long pid) {
    return Paths.get(Typed.withPid(Typed.fileName(pattern), pid));
  }
}
