package dev.tenure.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes text safe to print, and fit to read. */
public final class Terminal {
  static final int WIDTH = 100;

  /** What a terminal would obey instead of showing: escape codes, line ends, writing direction. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

  /** A space, but not the one between a number and its unit. */
  private static final Pattern BREAK = Pattern.compile(" (?!([KMGTP]?B|m?s|min|h)\\b)");

  private Terminal() {}

  /** Class names come from the profiled program, and may hold anything. */
  public static String printable(String text) {
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(c -> Matcher.quoteReplacement("\\u%04x".formatted(c.group().codePointAt(0))));
  }

  /** The end of a long name says most. */
  static String tail(String name, int width) {
    return name.length() <= width ? name : "…" + name.substring(name.length() - width + 1);
  }

  /** The text after a label, in lines that hang from the label's end. */
  public static String paragraph(String label, String text) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder(label);
    for (String word : BREAK.split(printable(text), -1)) {
      if (line.length() > label.length() && line.length() + word.length() > WIDTH) {
        lines.add(line.toString().stripTrailing());
        line = new StringBuilder(" ".repeat(label.length()));
      }
      line.append(word).append(' ');
    }
    lines.add(line.toString().stripTrailing());
    return String.join("\n", lines) + "\n";
  }
}
