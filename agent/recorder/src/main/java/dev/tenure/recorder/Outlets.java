package dev.tenure.recorder;

import dev.tenure.format.RecordingVisitor;
import dev.tenure.recorder.metrics.MetricsServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a recording goes besides its file: the options {@code metrics} and {@code report}. */
final class Outlets {
  private static final int MAX_PORT = 65535;

  private final Options options;
  private final @Nullable ExitReport report;
  private @Nullable MetricsServer metrics;

  Outlets(Options options, long pid) throws IOException {
    this.options = options;
    report = options.report == null ? null : new ExitReport(Options.expand(options.report, pid));
  }

  /** Reads {@code PORT} or {@code HOST:PORT}. Without a host, only this machine can connect. */
  static InetSocketAddress address(String value) {
    Matcher form = Pattern.compile("(?:(\\S*) *: *)?(\\d{1,5})").matcher(value);
    if (!form.matches() || Integer.parseInt(form.group(2)) > MAX_PORT) {
      throw new IllegalArgumentException(
          "metrics must be a port or HOST:PORT, such as 9400 or 0.0.0.0:9400, not '" + value + "'");
    }
    String host = form.group(1) == null || form.group(1).isEmpty() ? "127.0.0.1" : form.group(1);
    return InetSocketAddress.createUnresolved(host, Integer.parseInt(form.group(2)));
  }

  /** A port that is taken costs the metrics, not the recording. */
  void open(List<RecordingVisitor> readers) {
    InetSocketAddress address = options.metrics;
    if (address == null) {
      return;
    }
    String host = address.getHostString();
    try {
      metrics = new MetricsServer(address);
      readers.add(metrics);
      if (!options.quiet) {
        Stderr.say("metrics at http://" + host + ":" + metrics.port() + "/metrics");
      }
    } catch (IOException | LinkageError failure) {
      Stderr.say(
          "no metrics on " + host + ":" + address.getPort() + ": " + Stderr.causeOf(failure));
    }
  }

  boolean servesMetrics() {
    return metrics != null;
  }

  void close() {
    if (metrics != null) {
      metrics.close();
    }
  }

  /** Call once the recording's file is closed. */
  void report(Path recording) throws InterruptedException {
    if (report != null) {
      report.write(recording);
    }
  }
}
