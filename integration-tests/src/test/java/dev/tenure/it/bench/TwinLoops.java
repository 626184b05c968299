package dev.tenure.it.bench;

import dev.tenure.it.harness.Fork;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.workload.MainLoop;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * A hot loop to attach to, and a twin that is left alone. They take short turns, which cancels the
 * machine's drift. Between measurements only the subject runs.
 */
final class TwinLoops implements AutoCloseable {
  private static final long WARM_UP_MILLIS = 2000;
  private static final int TURNS = 17;

  final Fork subject;
  private final Fork twin;
  private final double atFirst;

  TwinLoops(Jdk jdk, Object... args) throws InterruptedException {
    twin = warm(jdk, args);
    twin.pause();
    subject = warm(jdk, args);
    atFirst = overTwin();
  }

  private static Fork warm(Jdk jdk, Object... args) throws InterruptedException {
    // A fixed heap, since the collections that Vitals asks for would otherwise shrink it.
    Fork fork =
        Jvm.on(jdk).withoutGcLog().flags("-Xms256m", "-Xmx256m").start(MainLoop.class, args);
    fork.awaitLine("ready");
    Thread.sleep(WARM_UP_MILLIS);
    return fork;
  }

  /** The subject's speed, as a percentage of what it was at first. */
  long percent() {
    return Math.round(100 * overTwin() / atFirst);
  }

  private double overTwin() {
    DescriptiveStatistics ratios = new DescriptiveStatistics();
    subject.pause();
    for (int i = 0; i < TURNS; i++) {
      ratios.addValue(speedOf(subject) / speedOf(twin));
    }
    subject.resume();
    return ratios.getPercentile(50);
  }

  private static double speedOf(Fork fork) {
    fork.resume();
    long speed = fork.askFor("speed");
    fork.pause();
    return (double) speed;
  }

  @Override
  public void close() {
    subject.close();
    twin.close();
  }
}
