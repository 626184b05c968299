package dev.tenure.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Pause.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the unified GC log, of JDK 9 and later. */
final class GcLogParser {
  private static final Pattern LINE = Pattern.compile("GC\\((\\d+)\\) (.*)");
  private static final Pattern END =
      Pattern.compile("(?:[yYO]: )?Pause (\\w+) (.*) (\\d+[.,]\\d+)ms");
  private static final Pattern AGE = Pattern.compile("- age +(\\d+): +(\\d+) bytes");
  private static final Pattern OLD =
      Pattern.compile("(?:Tenured|ParOldGen|CMS): (\\d+)K(?:\\(\\d+K\\))?->(\\d+)K");

  /** The first words of ZGC's and Shenandoah's pauses. */
  private static final List<String> CYCLE_PAUSES =
      List.of("Mark", "Relocate", "Init", "Final", "Degenerated");

  private GcLogParser() {}

  static GcLog parse(List<String> lines) {
    Set<String> cycles = new HashSet<>();
    // Up to JDK 11, a full collection that follows a young one is logged inside it.
    double nestedMillis = 0;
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
        Kind kind = kind(end);
        boolean encloses = kind == Kind.YOUNG && nestedMillis > 0;
        pauses.add(
            encloses
                ? new Pause(kind, millis - nestedMillis, 0, 0, new TreeMap<>())
                : pause(kind, millis, detail.toString()));
        nestedMillis = kind == Kind.FULL ? millis : 0;
        if (CYCLE_PAUSES.contains(end.group(1))) {
          // Shenandoah's marking of old keeps the number of the young cycle that began it.
          cycles.add(line.group(1) + end.group(2).contains("(Old)"));
        }
      } else if (line.group(2).startsWith("Pause Young")) {
        nestedMillis = 0;
      }
    }
    return new GcLog(pauses, cycles.size());
  }

  private static Kind kind(MatchResult end) {
    return switch (end.group(1)) {
      case "Young" -> end.group(2).startsWith("(Mixed)") ? Kind.MIXED : Kind.YOUNG;
      case "Full" -> Kind.FULL;
      case "Remark", "Cleanup", "Initial" -> Kind.CONCURRENT_CYCLE;
      default -> {
        assertThat(end.group(1)).isIn(CYCLE_PAUSES);
        yield Kind.CONCURRENT_CYCLE;
      }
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
