package dev.tenure.it.harness;

import dev.tenure.it.harness.Pause.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads what JDK 8 prints with -XX:+PrintGCDetails. It leaves out the age tables. */
final class LegacyGcLogParser {
  private static final String CONCURRENT =
      "[\\d.]+: \\[(CMS-|GC )concurrent[^]]*]( \\[Times[^]]*] )?\n";
  private static final Pattern SECONDS = Pattern.compile(", ([\\d.]+) secs]");
  private static final Pattern YOUNG_AND_HEAP =
      Pattern.compile("(\\d+)K->(\\d+)K\\(\\d+K\\)[^]]*] (\\d+)K->(\\d+)K");
  private static final String SIZE = "([\\d.]+[BKM])(?:\\([^)]*\\))?";
  private static final Pattern REGIONS =
      Pattern.compile("Eden: S->S Survivors: S->S Heap: S->S".replace("S->S", SIZE + "->" + SIZE));

  private LegacyGcLogParser() {}

  static List<Pause> parse(String log) {
    List<Pause> pauses = new ArrayList<>();
    for (String text : log.replaceAll(CONCURRENT, "").split("\\[Times: [^]]*]", -1)) {
      List<MatchResult> times = SECONDS.matcher(text).results().toList();
      if (times.isEmpty()) {
        continue;
      }
      double millis = millis(times.get(times.size() - 1));
      if (text.contains("[Full GC")) {
        pauses.add(pause(Kind.FULL, millis, 0));
      } else if (text.matches("(?s).*\\[GC (remark|cleanup|\\(CMS ).*")) {
        pauses.add(pause(Kind.CONCURRENT_CYCLE, millis, 0));
      } else if (text.matches("(?s).*\\[(CMS|Tenured).*")) {
        // A young collection that gave up or failed, and the full one that followed in its pause.
        pauses.add(pause(Kind.YOUNG, millis(times.get(0)), 0));
        pauses.add(pause(Kind.FULL, millis - millis(times.get(0)), 0));
      } else {
        pauses.add(pause(text.contains("(mixed)") ? Kind.MIXED : Kind.YOUNG, millis, growth(text)));
      }
    }
    return pauses;
  }

  private static double millis(MatchResult seconds) {
    return 1000 * Double.parseDouble(seconds.group(1));
  }

  private static Pause pause(Kind kind, double millis, long oldGrowthBytes) {
    return new Pause(kind, millis, oldGrowthBytes, 0, new TreeMap<>());
  }

  /** The log gives the young generation and the whole heap. Old is the difference. */
  private static long growth(String text) {
    MatchResult g1 = REGIONS.matcher(text).results().findFirst().orElse(null);
    if (g1 != null) {
      return change(g1, 5, "") - change(g1, 3, "") - change(g1, 1, "");
    }
    MatchResult sizes = YOUNG_AND_HEAP.matcher(text).results().findFirst().orElseThrow();
    return change(sizes, 3, "K") - change(sizes, 1, "K");
  }

  private static long change(MatchResult sizes, int before, String unit) {
    return bytes(sizes.group(before + 1) + unit) - bytes(sizes.group(before) + unit);
  }

  private static long bytes(String size) {
    int last = size.length() - 1;
    return Math.round(
        Double.parseDouble(size.substring(0, last))
            * (1 << (10 * "BKM".indexOf(size.charAt(last)))));
  }
}
