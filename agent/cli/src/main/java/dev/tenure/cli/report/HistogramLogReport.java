package dev.tenure.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenure.analysis.Moment;
import dev.tenure.analysis.Percentiles;
import dev.tenure.analysis.Units;
import dev.tenure.format.Distribution;
import dev.tenure.format.PauseKind;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogWriter;

/** An HdrHistogram log, in nanoseconds as its tools expect, with one tag for each distribution. */
final class HistogramLogReport {
  private static final long NANOS_PER_MICRO = 1_000;
  private static final long NANOS_PER_MILLI = 1_000_000;

  private final HistogramLogWriter log;

  private HistogramLogReport(PrintStream out) {
    log = new HistogramLogWriter(out);
  }

  static void write(Report report, OutputStream out) throws IOException {
    PrintStream printer = new PrintStream(out, false, UTF_8);
    new HistogramLogReport(printer).write(report);
    if (printer.checkError()) {
      throw new IOException("the histogram log could not be written");
    }
  }

  private void write(Report report) {
    long startEpochMillis = report.profile().header().startEpochMillis;
    log.outputLogFormatVersion();
    log.outputComment("Values are nanoseconds. A pause counts once; a lifetime, once per byte.");
    log.outputStartTime(startEpochMillis);
    log.outputBaseTime(startEpochMillis);
    log.outputLegend();
    for (Moment moment : report.profile().timeline()) {
      for (PauseKind kind : PauseKind.values()) {
        String tag = "pause-" + Units.word(kind);
        line(tag, moment, moment.vm().pauseMicros(kind), NANOS_PER_MICRO);
      }
      line("lived-at-least", moment, moment.livedAtLeastMillis(), NANOS_PER_MILLI);
      line("lived-at-most", moment, moment.livedAtMostMillis(), NANOS_PER_MILLI);
    }
  }

  private void line(String tag, Moment moment, Distribution values, long nanosPerUnit) {
    if (values.size() > 0) {
      Histogram histogram = Percentiles.histogram(values, nanosPerUnit);
      histogram.setTag(tag);
      log.outputIntervalHistogram(
          moment.vm().startMillis / 1e3, moment.vm().endMillis() / 1e3, histogram);
    }
  }
}
