package dev.tenure.it.bench.work;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The data that the workloads share. */
public record Order(int id, String customer, long cents, List<String> words) {
  static List<Order> generate(int count, int wordsEach) {
    Random random = new Random(1);
    return IntStream.range(0, count)
        .mapToObj(
            id ->
                new Order(
                    id,
                    "customer" + random.nextInt(200),
                    random.nextInt(100_000),
                    Stream.generate(() -> word(random)).limit(wordsEach).toList()))
        .toList();
  }

  /** As in real text, a few words are common and most are rare. */
  private static String word(Random random) {
    return "w" + (int) Math.pow(5000, random.nextDouble());
  }

  String text() {
    return String.join(" ", words);
  }
}
