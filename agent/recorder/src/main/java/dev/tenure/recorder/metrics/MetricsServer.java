package dev.tenure.recorder.metrics;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tenure.format.Interval;
import dev.tenure.format.Note;
import dev.tenure.format.RecordingVisitor;
import dev.tenure.format.Stack;
import dev.tenure.recorder.hotspot.Threads;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * The HTTP endpoint. The recorder thread adds records and the server's threads read their sums,
 * under this object's lock, which no application thread ever takes.
 */
public final class MetricsServer implements RecordingVisitor, AutoCloseable {
  /** One more than a scrape needs, so that a stalled client does not shut Prometheus out. */
  private static final int THREADS = 2;

  private static final int CHUNKED = 0;
  private static final int NO_BODY = -1;

  private final HeapMetrics heap = new HeapMetrics();
  private final Set<Note.Kind> gaps = EnumSet.noneOf(Note.Kind.class);
  private final SiteMetrics sites = new SiteMetrics();
  private final PrometheusTextFormatWriter writer = PrometheusTextFormatWriter.create();
  private final ExecutorService threads =
      Executors.newFixedThreadPool(THREADS, MetricsServer::thread);
  private final HttpServer server;

  /** The address may be unresolved. Port 0 takes any free one. */
  public MetricsServer(InetSocketAddress address) throws IOException {
    try {
      // Started from a thread of ours, since the server's own threads take after their parent.
      server = threads.submit(() -> listen(address)).get();
    } catch (ExecutionException | InterruptedException e) {
      threads.shutdown();
      throw new IOException(e.getCause() == null ? "interrupted" : e.getCause().getMessage(), e);
    }
  }

  /** Not the client's own HTTPServer, which starts java.util.logging before the application can. */
  private HttpServer listen(InetSocketAddress address) throws IOException {
    InetAddress host = InetAddress.getByName(address.getHostString());
    HttpServer http = HttpServer.create(new InetSocketAddress(host, address.getPort()), 0);
    http.setExecutor(threads);
    http.createContext("/metrics", this::answer);
    http.start();
    return http;
  }

  private void answer(HttpExchange exchange) throws IOException {
    try {
      exchange.getResponseHeaders().set("Content-Type", writer.getContentType());
      if (exchange.getRequestMethod().equals("GET")) {
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, CHUNKED);
        writer.write(exchange.getResponseBody(), scrape());
      } else {
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_BAD_METHOD, NO_BODY);
      }
    } finally {
      exchange.close();
    }
  }

  private static Thread thread(Runnable work) {
    return Threads.daemon(
        "metrics",
        () -> {
          TenureProbe.mute();
          work.run();
        });
  }

  public int port() {
    return server.getAddress().getPort();
  }

  @Override
  public synchronized void stack(Stack stack) {
    sites.add(stack);
  }

  @Override
  public synchronized void interval(Interval interval) {
    try {
      heap.add(interval);
      sites.add(interval);
    } catch (OutOfMemoryError e) {
      // The rest of this second is left out. A second attempt would count the start of it twice.
    }
  }

  @Override
  public synchronized void note(Note note) {
    gaps.add(note.kind);
  }

  private synchronized MetricSnapshots scrape() {
    MetricSnapshots.Builder out = MetricSnapshots.builder();
    heap.addTo(out, gaps);
    sites.addTo(out, gaps);
    return out.build();
  }

  /** A server that outlived its recorder would go on giving the last figures as new. */
  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
  }
}
