package dev.tenure.demo.orders;

import dev.tenure.demo.Pace;

/**
 * Takes 2,000 orders a second for 20 seconds.
 *
 * <p>Watch which lines are accused. A heap dump points at {@link Prices} and {@link Quotes}, and an
 * allocation profiler at {@link Receipt}. The problems are {@link Carts}, {@link Feed} and {@link
 * Export}.
 */
public final class OrderService {
  private static final int ORDERS_PER_TICK = 20;

  private final Prices prices = Prices.load();
  private final Quotes quotes = new Quotes();
  private final Carts carts = new Carts(3 * Pace.TICKS_PER_SECOND * ORDERS_PER_TICK);
  private final Feed feed = new Feed();

  private OrderService() {}

  public static void main(String[] args) throws InterruptedException {
    OrderService service = new OrderService();
    Pace.forSeconds(20, service::tick);
    Pace.examineOld();
    // Using the service last keeps it alive through that collection, as a server's would be.
    System.err.println(service.feed.watchers() + " watchers are still registered.");
  }

  private void tick(int tick) {
    for (int i = 0; i < ORDERS_PER_TICK; i++) {
      int order = tick * ORDERS_PER_TICK + i;
      carts.open(order);
      Receipt.render(prices.of(order) + quotes.get(order).length);
    }
    if (tick % 2 == 0) {
      feed.watch(tick);
    }
    if (tick % (2 * Pace.TICKS_PER_SECOND) == Pace.TICKS_PER_SECOND) {
      Export.run();
    }
  }
}
