package dev.tenure.real.shop;

import dev.tenure.real.Loopback;
import java.io.IOException;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** Starts, orders from itself as often as it is told to, prints the answers and ends. */
@SpringBootApplication
public class Shop {
  protected Shop() {}

  public static void main(String[] args) throws IOException {
    SpringApplication application = new SpringApplication(Shop.class);
    application.setDefaultProperties(
        Map.of("server.address", Loopback.ADDRESS, "server.port", 0, "logging.level.root", "warn"));
    try (ConfigurableApplicationContext context = application.run()) {
      int port = context.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
      for (int i = 0; i < Integer.parseInt(args[0]); i++) {
        System.out.println(Loopback.get(port, "/orders/" + i + "?boxes=1000"));
      }
    }
  }
}
