package dev.tenure.it.bench.work;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.summingLong;

import java.util.List;
import java.util.Map;

/** Filters, groups and sorts with streams: boxes, lambdas and strings that all die young. */
final class StreamGrouping implements Operation {
  private final List<Order> orders = Order.generate(2000, 4);

  @Override
  public long run() {
    String bestCustomers =
        orders.stream()
            .filter(order -> order.cents() > 1000)
            .collect(groupingBy(Order::customer, summingLong(Order::cents)))
            .entrySet()
            .stream()
            .sorted(Map.Entry.comparingByValue())
            .map(entry -> entry.getKey() + "=" + entry.getValue())
            .collect(joining(","));
    Map<String, Long> wordCounts =
        orders.stream()
            .flatMap(order -> order.words().stream())
            .collect(groupingBy(word -> word.substring(1), counting()));
    return (long) bestCustomers.hashCode() + wordCounts.size();
  }
}
