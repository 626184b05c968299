package dev.tenure.it.bench;

import dev.tenure.it.attach.DatabaseLoad;
import dev.tenure.it.attach.Vitals;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.DatabaseServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import org.apache.commons.math3.stat.StatUtils;
import org.h2.tools.Server;

/** What attaching costs a running program. docs/attach.md has the method. */
public final class AttachBenchmark {
  private static final int WARM_SECONDS = 20;
  private static final long SETTLE_MILLIS = 10_000;
  private static final int FORKS = 3;
  private static final int ROUNDS = 50;

  private final Jdk jdk;
  private final Path folder = Folders.create("attach");

  private AttachBenchmark(Jdk jdk) {
    this.jdk = jdk;
  }

  /** Takes any of server, loop and rounds. With none it runs all. */
  public static void main(String[] args) throws InterruptedException {
    List<String> parts =
        List.of(args.length > 0 ? args : new String[] {"server", "loop", "rounds"});
    for (Jdk jdk : Jdk.recent()) {
      AttachBenchmark benchmark = new AttachBenchmark(jdk);
      if (parts.contains("server")) {
        benchmark.server();
      }
      if (parts.contains("loop")) {
        benchmark.loop("loop all in main", "alone");
        benchmark.loop("loop that calls out, in a program with other maps", "seasoned");
        benchmark.loop("loop that calls out, to the only map");
      }
      if (parts.contains("rounds")) {
        benchmark.rounds();
      }
    }
  }

  private void server() throws InterruptedException {
    try (Fork server =
            Jvm.on(jdk)
                .flags("-Xmx512m")
                .classPath(Jvm.locationOf(Server.class))
                .start(DatabaseServer.class);
        DatabaseLoad load = new DatabaseLoad(server)) {
      eachSecond(load::requests, WARM_SECONDS);
      server.askFor("stall");
      double usual = StatUtils.percentile(eachSecond(load::requests, 10), 50);
      long usualStall = server.askFor("stall");
      for (List<String> command : List.of(List.of("attach", "-b"), List.of("stop"))) {
        CompletableFuture<Double> took =
            CompletableFuture.supplyAsync(() -> seconds(server, command));
        List<Long> percents =
            Arrays.stream(eachSecond(load::requests, 20))
                .mapToObj(count -> Math.round(100 * count / usual))
                .toList();
        System.out.printf(
            "%s, H2: %s took %.1f s; longest stall %d ms (%d ms before); %% of throughput each second: %s%n",
            jdk, command.get(0), took.join(), server.askFor("stall"), usualStall, percents);
      }
    }
  }

  private void loop(String name, Object... args) throws InterruptedException {
    List<Long> attached = new ArrayList<>();
    List<Long> stopped = new ArrayList<>();
    double attachSeconds = 0;
    double stopSeconds = 0;
    for (int fork = 0; fork < FORKS; fork++) {
      try (TwinLoops loops = new TwinLoops(jdk, args)) {
        attachSeconds += seconds(loops.subject, List.of("attach", "-b")) / FORKS;
        Thread.sleep(SETTLE_MILLIS);
        attached.add(loops.percent());
        stopSeconds += seconds(loops.subject, List.of("stop")) / FORKS;
        Thread.sleep(SETTLE_MILLIS / 5);
        stopped.add(loops.percent());
      }
    }
    System.out.printf(
        "%s, %s: %% of its speed 10 s after attach %s, after stop %s; those took %.1f s and %.1f s%n",
        jdk, name, attached, stopped, attachSeconds, stopSeconds);
  }

  private void rounds() throws InterruptedException {
    try (TwinLoops loops = new TwinLoops(jdk, "alone")) {
      for (int round = 1; round <= ROUNDS; round++) {
        seconds(loops.subject, List.of("attach", "-d", "1s"));
        if (round == 1 || round % 10 == 0) {
          Vitals vitals = Vitals.of(jdk, loops.subject);
          System.out.printf(
              "%s, round %d: %d threads, %d descriptors, %d weak handles, %d KB of metaspace%n",
              jdk,
              round,
              vitals.threads().size(),
              vitals.descriptors(),
              vitals.weakHandles(),
              vitals.metaspaceKilobytes());
        }
      }
      Thread.sleep(SETTLE_MILLIS);
      System.out.printf(
          "%s, then %% of its speed: %s%n",
          jdk, List.of(loops.percent(), loops.percent(), loops.percent()));
    }
  }

  /** How long a command on the JVM takes. */
  private double seconds(Fork jvm, List<String> command) {
    List<Object> args = new ArrayList<>(command);
    args.add(jvm.pid());
    long start = System.nanoTime();
    Tenure.run(folder, args.toArray()).succeeded();
    return (System.nanoTime() - start) / 1e9;
  }

  /** The rate of a count in each of the coming seconds. */
  private static double[] eachSecond(LongSupplier count, int seconds) throws InterruptedException {
    double[] rates = new double[seconds];
    for (int i = 0; i < seconds; i++) {
      long start = System.nanoTime();
      long first = count.getAsLong();
      Thread.sleep(1000);
      long elapsed = System.nanoTime() - start;
      rates[i] = (count.getAsLong() - first) * 1e9 / elapsed;
    }
    return rates;
  }
}
