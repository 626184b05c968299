package dev.tenure.it.bench.work;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;

/** Writes objects as JSON with Jackson, and reads them back as objects and as a tree. */
final class JsonRoundTrip implements Operation {
  private final ObjectMapper mapper = new ObjectMapper();
  private final List<Order> orders = Order.generate(300, 6);

  @Override
  public long run() throws IOException {
    byte[] json = mapper.writeValueAsBytes(orders);
    Order[] copies = mapper.readValue(json, Order[].class);
    return copies[copies.length - 1].cents() + mapper.readTree(json).size() + json.length;
  }
}
