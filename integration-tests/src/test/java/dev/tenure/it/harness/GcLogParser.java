package dev.tenure.it.harness;

import dev.tenure.it.harness.Pause.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the unified GC log of Serial, Parallel and G1. */
final class GcLogParser {
  private static final Pattern LINE = Pattern.compile("GC\\((\\d+)\\) (.*)");
  private static final Pattern END = Pattern.compile("Pause (\\w+) (.*) (\\d+[.,]\\d+)ms");
  private static final Pattern AGE = Pattern.compile("- age +(\\d+): +(\\d+) bytes");
  private static final Pattern OLD =
      Pattern.compile("(?:Tenured|ParOldGen): (\\d+)K\\(\\d+K\\)->(\\d+)K");

  private GcLogParser() {}

  static List<Pause> parse(List<String> lines) {
    List<Pause> pauses = new ArrayList<>();
    // By number, because the lines of a concurrent cycle interleave with those of later pauses.
    Map<String, StringBuilder> details = new HashMap<>();
    for (String text : lines) {
      Matcher line = LINE.matcher(text);
      if (!line.find()) {
        continue;
      }
      StringBuilder detail = details.computeIfAbsent(line.group(1), id -> new StringBuilder());
      detail.append(line.group(2)).append('\n');
      Matcher end = END.matcher(line.group(2));
      if (end.matches()) {
        double millis = Double.parseDouble(end.group(3).replace(',', '.'));
        pauses.add(pause(kind(end), millis, detail.toString()));
      }
    }
    return pauses;
  }

  private static Kind kind(MatchResult end) {
    return switch (end.group(1)) {
      case "Young" -> end.group(2).startsWith("(Mixed)") ? Kind.MIXED : Kind.YOUNG;
      case "Full" -> Kind.FULL;
      case "Remark", "Cleanup" -> Kind.CONCURRENT_CYCLE;
      default -> throw new AssertionError("unknown pause: " + end.group());
    };
  }

  private static Pause pause(Kind kind, double millis, String detail) {
    SortedMap<Integer, Long> ages = new TreeMap<>();
    if (kind != Kind.YOUNG && kind != Kind.MIXED) {
      return new Pause(kind, millis, 0, 0, ages);
    }
    AGE.matcher(detail)
        .results()
        .forEach(age -> ages.put(Integer.valueOf(age.group(1)), Long.valueOf(age.group(2))));
    Matcher old = OLD.matcher(detail);
    if (old.find()) {
      long kilobytes = Long.parseLong(old.group(2)) - Long.parseLong(old.group(1));
      return new Pause(kind, millis, kilobytes * 1024, 0, ages);
    }
    // G1 logs its old generation in whole regions. Only its allocation statistics have bytes.
    long regionEnds = oldBytes(detail, "other", "region end waste");
    long growth =
        oldBytes(detail, "PLAB", "allocated")
            + oldBytes(detail, "other", "direct allocated")
            + oldBytes(detail, "other", "failure used")
            + oldBytes(detail, "other", "failure wasted")
            + regionEnds;
    long waste =
        oldBytes(detail, "PLAB", "unused")
            + oldBytes(detail, "PLAB", "wasted")
            + oldBytes(detail, "PLAB", "undo waste")
            + oldBytes(detail, "other", "failure wasted")
            + regionEnds;
    return new Pause(kind, millis, growth, waste, ages);
  }

  private static long oldBytes(String detail, String line, String name) {
    Matcher figure =
        Pattern.compile("Old " + line + " allocation:.*? " + name + ": (\\d+)B").matcher(detail);
    if (!figure.find()) {
      throw new AssertionError("no '" + name + "' in:\n" + detail);
    }
    return Long.parseLong(figure.group(1));
  }
}
