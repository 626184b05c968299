package dev.tenure.it.bench;

import static org.assertj.core.api.Assertions.contentOf;

import dev.tenure.it.bench.work.SmallLeak;
import dev.tenure.it.harness.Run;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import jdk.jfr.consumer.RecordedObject;
import jdk.jfr.consumer.RecordingFile;

/**
 * Finds the smallest leak that each profiler shows, by bisection. Tenure has to report it as a
 * leak. For the others, one sample of it among all else will do.
 */
final class SmallestLeak {
  /** The sizes tried are 4 to the power of these. */
  private static final int LEAST = 3;

  private static final int MOST = 10;

  private SmallestLeak() {}

  static Table measure(Settings settings) {
    List<Contender> profilers =
        settings.contenders().stream()
            .filter(List.of(Contender.TENURE, Contender.JFR, Contender.ASYNC)::contains)
            .toList();
    Table table = new Table("smallest leak shown in 20 s", profilers);
    table.row("bytes a second", contender -> smallest(settings, contender));
    return table;
  }

  private static String smallest(Settings settings, Contender contender) {
    int missed = LEAST - 1;
    int shown = MOST + 1;
    while (shown - missed > 1) {
      int power = (missed + shown) / 2;
      if (showsMostly(settings, contender, 1L << (2 * power))) {
        shown = power;
      } else {
        missed = power;
      }
    }
    double bytes = Math.pow(4, Math.min(shown, MOST)) * SmallLeak.OBJECT_BYTES / SmallLeak.SECONDS;
    return String.format(Locale.ROOT, shown > MOST ? "over %,.0f" : "%,.0f", bytes);
  }

  /** In two runs of three, since one sample can fall on a small leak by luck. */
  private static boolean showsMostly(Settings settings, Contender contender, long objects) {
    boolean first = shows(settings, contender, objects);
    return first == shows(settings, contender, objects)
        ? first
        : shows(settings, contender, objects);
  }

  private static boolean shows(Settings settings, Contender contender, long objects) {
    Run run = settings.withClassPath(contender).run(SmallLeak.class, objects);
    contender.checkThatItRan(run);
    String type = SmallLeak.Leaked.class.getName();
    return switch (contender) {
      case TENURE ->
          run.report()
              .json()
              .get("findings")
              .valueStream()
              .anyMatch(
                  each ->
                      each.get("kind").asText().equals("leak")
                          && each.get("type").asText().equals(type));
      case ASYNC -> contentOf(contender.outputOf(run).toFile()).contains(type);
      default -> hasOldObject(contender, run, type);
    };
  }

  private static boolean hasOldObject(Contender contender, Run run, String type) {
    try {
      return RecordingFile.readAllEvents(contender.outputOf(run)).stream()
          .filter(event -> event.getEventType().getName().equals("jdk.OldObjectSample"))
          .map(event -> event.<RecordedObject>getValue("object").getClass("type").getName())
          .anyMatch(type::equals);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
