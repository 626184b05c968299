package dev.tenure.it.bench;

import dev.tenure.it.bench.work.SteadyService;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs one service with the agent and without, side by side, and prints what the agent adds. */
@Command(name = "soak", showDefaultValues = true)
public final class Soak implements Callable<Integer> {
  private static final double MAX_EXTRA_PROMOTION = 0.03;

  @Option(names = "--rounds")
  private int rounds = 30;

  @Option(names = "--seconds", description = "of a round")
  private int seconds = 60;

  @Option(names = "--heap", description = "in megabytes")
  private int heap = 512;

  @Option(names = "--collector")
  private Collector collector = Collector.G1;

  private Soak() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Soak()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  /** Fails if the agent's heap or promotion is out of bounds. */
  @Override
  public Integer call() throws IOException {
    try (Fork plain = start(jvm());
        Fork profiled = start(jvm().agent("file=soak.tenure", "maxsize=16m"))) {
      System.out.println("| round | heap, MB | native, MB | file, MB |\n|--:|--:|--:|--:|");
      double peakHeap = 0;
      for (int round = 1; round <= rounds; round++) {
        double extraHeap = (aliveBytes(profiled) - aliveBytes(plain)) / 0x1p20;
        peakHeap = Math.max(peakHeap, extraHeap);
        System.out.printf(
            "| %d | %.1f | %.1f | %.1f |%n",
            round,
            extraHeap,
            (residentKilobytes(profiled) - residentKilobytes(plain)) / 0x1p10,
            Files.size(profiled.folder().resolve("soak.tenure")) / 0x1p20);
      }
      double extraPromotion = promotedBytes(profiled) / promotedBytes(plain) - 1;
      double maxHeap = Math.min(64, Math.max(4, 0.02 * heap));
      System.out.printf(
          "%nheap at most %.1f MB, of %.1f MB allowed; promotion %+.1f%%%n",
          peakHeap, maxHeap, 100 * extraPromotion);
      return peakHeap <= maxHeap && Math.abs(extraPromotion) <= MAX_EXTRA_PROMOTION ? 0 : 1;
    }
  }

  /** With the whole heap resident from the start, any other resident memory is native. */
  private Jvm jvm() {
    return Jvm.on(Jdk.current())
        .collector(collector)
        .flags("-Xms" + heap + "m", "-Xmx" + heap + "m", "-Xmn32m", "-XX:+AlwaysPreTouch")
        // Or a full collection would leave some garbage where it lies.
        .flags("-XX:MarkSweepDeadRatio=0")
        .timeout(Duration.ofSeconds(2L * seconds + 60));
  }

  private Fork start(Jvm jvm) {
    return jvm.start(SteadyService.class, rounds, seconds);
  }

  private static long aliveBytes(Fork fork) {
    return Long.parseLong(fork.awaitLine("alive ").substring("alive ".length()));
  }

  private static long residentKilobytes(Fork fork) throws IOException {
    return Files.readAllLines(Path.of("/proc/" + fork.pid() + "/status")).stream()
        .filter(line -> line.startsWith("RssAnon:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }

  private static double promotedBytes(Fork fork) {
    Run run = fork.awaitExit().succeeded();
    return (double) run.gcLog().promotedBytes();
  }
}
