package dev.tenure.it.bench.work;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.startup.Tomcat;

/** Sends a request on each of 32 connections to Tomcat, on loopback, and reads every answer. */
final class WebRequests implements Operation {
  private static final int CONNECTIONS = 32;
  private static final byte[] REQUEST =
      "GET /orders?from=7 HTTP/1.1\r\nHost: localhost\r\nCookie: user=ab12\r\n\r\n"
          .getBytes(US_ASCII);

  private final List<Socket> connections = new ArrayList<>();
  private final byte[] answer = new byte[1 << 16];

  private static final class Orders extends HttpServlet {
    private final ObjectMapper mapper = new ObjectMapper();
    private final List<Order> orders = Order.generate(100, 4);

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response)
        throws IOException {
      int from = Integer.parseInt(request.getParameter("from"));
      String json = mapper.writeValueAsString(orders.stream().skip(from).limit(10).toList());
      response.setContentType("application/json");
      response.setHeader("X-User", request.getCookies()[0].getValue());
      response.getWriter().append(json).append('$');
    }
  }

  WebRequests() throws IOException, LifecycleException {
    Tomcat tomcat = new Tomcat();
    tomcat.setSilent(true);
    Connector connector = tomcat.getConnector();
    connector.setPort(0);
    connector.setProperty("address", InetAddress.getLoopbackAddress().getHostAddress());
    connector.setProperty("minSpareThreads", "64");
    connector.setProperty("maxKeepAliveRequests", "-1");
    connector.setProperty("keepAliveTimeout", "-1");
    Context context = tomcat.addContext("", null);
    Tomcat.addServlet(context, "orders", new Orders()).addMapping("/orders");
    tomcat.start();
    for (int i = 0; i < CONNECTIONS; i++) {
      connections.add(new Socket(InetAddress.getLoopbackAddress(), connector.getLocalPort()));
    }
  }

  @Override
  public long run() throws IOException {
    for (Socket connection : connections) {
      connection.getOutputStream().write(REQUEST);
    }
    long bytes = 0;
    for (Socket connection : connections) {
      int count;
      do {
        count = connection.getInputStream().read(answer);
        bytes += count;
      } while (answer[count - 1] != '$');
    }
    return bytes;
  }
}
