package dev.tenure.it.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.bench.work.Progress;
import dev.tenure.it.bench.work.Worker;
import dev.tenure.it.bench.work.Workload;
import dev.tenure.it.harness.Fork;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** One JVM for each contender on one workload. Only one of them is ever running. */
final class Heat {
  private final Settings settings;
  private final Workload workload;
  private final Random random;
  private final Map<Contender, Fork> forks = new EnumMap<>(Contender.class);
  private final Map<Contender, Progress> measured = new EnumMap<>(Contender.class);
  private final Set<String> checksums = new HashSet<>();

  Heat(Settings settings, Workload workload, Random random) {
    this.settings = settings;
    this.workload = workload;
    this.random = random;
  }

  /** Returns what each contender did in its measured turns. */
  Map<Contender, Progress> run() {
    if (settings.noPause) {
      shuffled(settings.contenders()).forEach(contender -> race(List.of(contender)));
    } else {
      race(settings.contenders());
    }
    assertThat(checksums).as("results of %s", workload).hasSize(1);
    return measured;
  }

  private void race(List<Contender> contenders) {
    shuffled(contenders).forEach(this::warmUp);
    // Not measured: timers that fell due during the others' warm-ups all fire in this round.
    Map<Contender, Progress> start = round(contenders);
    for (int turn = 0; turn < settings.turns; turn++) {
      round(contenders)
          .forEach((contender, now) -> measured.put(contender, now.since(start.get(contender))));
    }
    for (Contender contender : contenders) {
      Fork fork = forks.get(contender);
      fork.resume();
      contender.checkThatItRan(fork.awaitExit());
    }
  }

  private void warmUp(Contender contender) {
    Path[] classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toAbsolutePath())
            .toArray(Path[]::new);
    Fork fork = settings.jvm(contender).classPath(classPath).start(Worker.class, workload);
    forks.put(contender, fork);
    checksums.add(fork.awaitLine(Worker.CHECKSUM));
    turn(fork, settings.warmUpMillis);
  }

  private Map<Contender, Progress> round(List<Contender> contenders) {
    Map<Contender, Progress> progress = new EnumMap<>(Contender.class);
    for (Contender contender : shuffled(contenders)) {
      progress.put(contender, turn(forks.get(contender), settings.turnMillis));
    }
    return progress;
  }

  private Progress turn(Fork fork, long millis) {
    // Sent first, so that a paused JVM's background threads get no head start on its work.
    fork.send(Long.toString(millis));
    fork.resume();
    Progress progress = Progress.parse(fork.awaitLine(Progress.PREFIX));
    if (!settings.noPause) {
      fork.pause();
    }
    return progress;
  }

  private List<Contender> shuffled(List<Contender> contenders) {
    List<Contender> order = new ArrayList<>(contenders);
    Collections.shuffle(order, random);
    return order;
  }
}
