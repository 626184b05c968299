package dev.tenure.it.bench;

import dev.tenure.it.bench.work.Trivial;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import dev.tenure.it.rewriting.RealPrograms;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Times a program that does nothing, and a Spring Boot application that answers one request. */
final class StartUp {
  private record Start(long toMainMillis, long toExitMillis) {}

  private StartUp() {}

  static Table measure(Settings settings) {
    Map<Contender, List<Start>> starts = new EnumMap<>(Contender.class);
    Map<Contender, List<Long>> shops = new EnumMap<>(Contender.class);
    for (int i = 0; i < settings.starts; i++) {
      for (Contender contender : settings.contenders()) {
        shops
            .computeIfAbsent(contender, key -> new ArrayList<>())
            .add(timeShop(settings, contender));
        starts.computeIfAbsent(contender, key -> new ArrayList<>()).add(time(settings, contender));
      }
    }
    Table table = new Table("start-up, median (range)", settings.contenders());
    table.row("launch to `main`", contender -> summary(starts.get(contender), Start::toMainMillis));
    table.row("launch to exit", contender -> summary(starts.get(contender), Start::toExitMillis));
    table.row(
        "Spring Boot, launch to answer",
        contender -> summary(shops.get(contender), Long::doubleValue));
    return table;
  }

  private static Start time(Settings settings, Contender contender) {
    Jvm jvm = settings.jvm(contender);
    // The wall clock, because it is the one that two processes are sure to share.
    long launched = System.currentTimeMillis();
    Run run = jvm.run(Trivial.class);
    long exited = System.currentTimeMillis();
    contender.checkThatItRan(run);
    String inMain =
        run.stdout().lines().filter(line -> line.matches("\\d+")).findAny().orElseThrow();
    return new Start(Long.parseLong(inMain) - launched, exited - launched);
  }

  private static long timeShop(Settings settings, Contender contender) {
    Jvm jvm = settings.jvm(contender);
    long launched = System.nanoTime();
    try (Fork shop = RealPrograms.shop(jvm, 1)) {
      shop.awaitLine("{\"order\"");
      long millis = (System.nanoTime() - launched) / 1_000_000;
      contender.checkThatItRan(shop.awaitExit());
      return millis;
    }
  }

  private static <T> String summary(List<T> starts, ToDoubleFunction<T> figure) {
    DescriptiveStatistics millis =
        new DescriptiveStatistics(starts.stream().mapToDouble(figure).toArray());
    return String.format(
        Locale.ROOT,
        "%,.0f ms (%,.0f to %,.0f)",
        millis.getPercentile(50),
        millis.getMin(),
        millis.getMax());
  }
}
