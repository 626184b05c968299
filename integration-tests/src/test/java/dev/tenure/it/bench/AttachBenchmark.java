package dev.tenure.it.bench;

import dev.tenure.it.attach.DatabaseLoad;
import dev.tenure.it.attach.Vitals;
import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.DatabaseServer;
import dev.tenure.it.workload.MainLoop;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import org.h2.tools.Server;

/** What attaching costs a running program. docs/attach.md has the method. */
public final class AttachBenchmark {
  private static final int WARM_SECONDS = 20;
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
        benchmark.loop("loop that calls out", 1);
      }
      if (parts.contains("loop") || parts.contains("rounds")) {
        benchmark.loop("loop all in main", parts.contains("rounds") ? ROUNDS : 1, "alone");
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
      ask(server, "stall");
      double usual = median(eachSecond(load::requests, 10));
      long usualStall = ask(server, "stall");
      try (Fork attach = Tenure.start(folder, "attach", server.pid(), "-d", "25s")) {
        List<Long> percents =
            Arrays.stream(eachSecond(load::requests, 45))
                .mapToObj(count -> Math.round(100 * count / usual))
                .toList();
        attach.awaitExit().succeeded();
        System.out.printf(
            "%s, H2: longest stall %d ms (%d ms before); %% of throughput each second: %s%n",
            jdk, ask(server, "stall"), usualStall, percents);
      }
    }
  }

  /**
   * A twin that is never attached to takes turns with the subject, which cancels the machine's
   * drift.
   */
  private void loop(String name, int rounds, Object... args) throws InterruptedException {
    try (Fork subject = mainLoop(args);
        Fork twin = mainLoop(args)) {
      eachSecond(() -> 0, 5);
      twin.pause();
      double before = speedOverTwin(subject, twin);
      Tenure.run(folder, "attach", subject.pid(), "-b").succeeded();
      eachSecond(() -> 0, 10);
      double attached = speedOverTwin(subject, twin) / before;
      Tenure.run(folder, "stop", subject.pid()).succeeded();
      eachSecond(() -> 0, 10);
      System.out.printf(
          "%s, %s: %.1f%% of its speed 10 s after attach, %.1f%% after stop%n",
          jdk, name, 100 * attached, 100 * speedOverTwin(subject, twin) / before);
      for (int round = 1; round <= rounds && rounds > 1; round++) {
        if (round > 1) {
          Tenure.run(folder, "attach", subject.pid(), "-d", "1s").succeeded();
        }
        if (round == 1 || round % 10 == 0) {
          Vitals vitals = Vitals.of(jdk, subject);
          System.out.printf(
              "  round %d: %d threads, %d descriptors, %d weak handles, %d KB of metaspace%n",
              round,
              vitals.threads().size(),
              vitals.descriptors(),
              vitals.weakHandles(),
              vitals.metaspaceKilobytes());
        }
      }
      if (rounds > 1) {
        eachSecond(() -> 0, 10);
        System.out.printf(
            "  then %.1f%% of its speed%n", 100 * speedOverTwin(subject, twin) / before);
      }
    }
  }

  private Fork mainLoop(Object... args) {
    // A fixed heap, since the collections that Vitals asks for would otherwise shrink it.
    Fork fork =
        Jvm.on(jdk).withoutGcLog().flags("-Xms256m", "-Xmx256m").start(MainLoop.class, args);
    fork.awaitLine("ready");
    return fork;
  }

  /** Begins and ends with the twin paused. */
  private static double speedOverTwin(Fork subject, Fork twin) throws InterruptedException {
    double[] ratios = new double[5];
    for (int i = 0; i < ratios.length; i++) {
      ratios[i] = eachSecond(() -> ask(subject, "rounds"), 1)[0];
      subject.pause();
      twin.resume();
      ratios[i] /= eachSecond(() -> ask(twin, "rounds"), 1)[0];
      twin.pause();
      subject.resume();
    }
    return median(ratios);
  }

  private static long ask(Fork fork, String what) {
    fork.send("");
    return Long.parseLong(fork.awaitLine(what).substring(what.length() + 1));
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

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
