package dev.tenure.it.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;

/** An HTTP port on loopback, for a server that a test starts. */
record Endpoint(int port) {
  static Endpoint free() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return new Endpoint(socket.getLocalPort());
    }
  }

  String get(String path) throws IOException {
    URI uri = URI.create("http://" + this + path);
    try (InputStream in = uri.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  /** The value of the one series whose line starts so. */
  static double value(String scrape, String series) {
    String[] lines = scrape.lines().filter(line -> line.startsWith(series)).toArray(String[]::new);
    assertThat(lines).as(series).hasSize(1);
    return Double.parseDouble(lines[0].substring(lines[0].lastIndexOf(' ')));
  }

  @Override
  public String toString() {
    return "127.0.0.1:" + port;
  }
}
