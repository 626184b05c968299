package dev.tenure.analysis;

import dev.tenure.format.Counter;
import dev.tenure.format.Gauge;
import dev.tenure.format.Header;
import dev.tenure.format.Interval;
import dev.tenure.format.LoaderGroup;
import dev.tenure.format.Measure;
import dev.tenure.format.PauseKind;
import dev.tenure.format.Spread;
import dev.tenure.format.Stack;
import dev.tenure.format.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Records sites whose behaviour is known, in a heap that is collected twice a second. It lets the
 * arithmetic be tried on hundreds of draws; the integration tests try it on real JVMs.
 */
public final class Simulation {
  private static final int COLLECTIONS_PER_SECOND = 2;

  private static final class Sample {
    int stack;
    double death;
    int age;
    Measure level = Measure.IN_EDEN;
  }

  private final int seconds;
  private final List<Allocator> sites;
  private final List<Sample> samples = new ArrayList<>();
  private IntPredicate examinesAfter;
  private int tenuringThreshold = 3;
  private IntFunction<List<LoaderGroup>> loaders = second -> List.of();
  private Random random = new Random(0);
  private Interval interval = new Interval(0);

  /** With a full collection at the end. */
  public Simulation(int seconds, Allocator... sites) {
    this.seconds = seconds;
    this.sites = List.of(sites);
    this.examinesAfter = second -> second == seconds;
  }

  public Simulation examinedAfter(IntPredicate second) {
    examinesAfter = second;
    return this;
  }

  /** Zero promotes every survivor by overflow. */
  public Simulation tenuringThreshold(int age) {
    tenuringThreshold = age;
    return this;
  }

  /** One class loader a second that is never sampled. Only those of the first seconds die. */
  public Simulation leakingLoadersAfter(int seconds) {
    return loaders(second -> second, second -> Math.max(0, second - seconds));
  }

  /** How many loaders have been made by the end of each second, and how many of them are left. */
  public Simulation loaders(IntUnaryOperator made, IntUnaryOperator left) {
    loaders =
        second -> {
          long kept = left.applyAsInt(second);
          return List.of(
              new LoaderGroup(LoaderGroup.NO_PARENT, "(boot)", 1, 1, 400, 0, ""),
              new LoaderGroup(
                  0, "a.PluginLoader", made.applyAsInt(second), kept, kept, 0, "a.Plugin"));
        };
    return this;
  }

  public Profile run(long seed) {
    return run(seed, Scope.WHOLE);
  }

  public Profile run(long seed, Scope scope) {
    random = new Random(new Random(seed).nextLong());
    samples.clear();
    ProfileBuilder out = new ProfileBuilder(scope);
    out.header(new Header(1, 0, "Simulated", "17", "G1", false, false, Map.of()));
    for (int id = 0; id < sites.size(); id++) {
      out.stack(new Stack(id, sites.get(id).type, sites.get(id).frames, false));
    }
    for (int second = 0; second < seconds; second++) {
      out.interval(second(second));
    }
    out.end();
    return out.build("simulated");
  }

  private Interval second(int second) {
    interval = new Interval(1000L * second);
    interval.endAt(1000L * (second + 1));
    interval.gauges().put(Gauge.EDEN_COMMITTED_BYTES, 64L << 20);
    interval.setLoaders(loaders.apply(second));
    double period = 1.0 / COLLECTIONS_PER_SECOND;
    for (int i = 0; i < COLLECTIONS_PER_SECOND; i++) {
      double start = second + i * period;
      for (int stack = 0; stack < sites.size(); stack++) {
        allocate(stack, start, period);
      }
      samples.removeIf(sample -> diesInYoungCollection(sample, start + period));
      pause(PauseKind.YOUNG, 5);
    }
    if (examinesAfter.test(second + 1)) {
      samples.removeIf(sample -> diesInFullCollection(sample, second + 1));
      pause(PauseKind.FULL, 40);
    }
    return interval;
  }

  private void allocate(int stack, double start, double period) {
    Allocator site = sites.get(stack);
    long objects = Math.round(site.perSecond.applyAsDouble(start) * period);
    interval.add(Counter.ALLOCATED_BYTES, objects * site.sizeBytes);
    for (int i = 0; i < objects; i++) {
      if (random.nextDouble() < site.probability) {
        double birth = start + period * i / objects;
        Sample sample = new Sample();
        sample.stack = stack;
        sample.death = birth + site.lifetime.applyAsDouble(birth, random);
        samples.add(sample);
        count(sample, Measure.ALLOCATED);
        count(sample, Measure.IN_EDEN);
      }
    }
  }

  private boolean diesInYoungCollection(Sample sample, double now) {
    boolean inEden = sample.level == Measure.IN_EDEN;
    if (!inEden && sample.level != Measure.IN_SURVIVOR) {
      return false;
    } else if (sample.death <= now) {
      return die(sample, inEden ? Measure.DIED_IN_EDEN : Measure.DIED_IN_SURVIVOR);
    } else if (inEden) {
      count(sample, Measure.SURVIVED);
    }
    long bytes = Math.round(weight(sample) * size(sample));
    if (sample.age < tenuringThreshold) {
      sample.age++;
      tally(sample).of(Measure.COPIED).addRepeat(size(sample), weight(sample), sample.age);
      tally(sample).of(Spread.SURVIVED_TO_AGE).add(sample.age, bytes);
      move(sample, Measure.IN_SURVIVOR);
    } else {
      count(sample, inEden ? Measure.PROMOTED_BY_OVERFLOW : Measure.PROMOTED_BY_AGE);
      tally(sample).of(Spread.PROMOTED_AT_AGE).add(sample.age, bytes);
      interval.add(Counter.PROMOTED_BYTES, bytes);
      move(sample, Measure.IN_OLD_UNEXAMINED);
    }
    return false;
  }

  private boolean diesInFullCollection(Sample sample, double now) {
    if (sample.death <= now) {
      return die(sample, Measure.DIED_IN_OLD);
    } else if (sample.level == Measure.IN_SURVIVOR) {
      count(sample, Measure.MOVED_BY_FULL);
    }
    move(sample, Measure.IN_OLD_LIVE);
    return false;
  }

  private boolean die(Sample sample, Measure where) {
    count(sample, where);
    tally(sample).of(sample.level).removeSample(size(sample), weight(sample));
    return true;
  }

  private void move(Sample sample, Measure level) {
    tally(sample).of(sample.level).removeSample(size(sample), weight(sample));
    sample.level = level;
    count(sample, level);
  }

  private void pause(PauseKind kind, long millis) {
    interval.add(kind.count, 1);
    interval.add(kind.nanos, millis * 1_000_000);
    interval.pauseMicros(kind).add(millis * 1000, 1);
  }

  private void count(Sample sample, Measure measure) {
    tally(sample).of(measure).addSample(size(sample), weight(sample));
  }

  private Tally tally(Sample sample) {
    return interval.tally(sample.stack);
  }

  private long size(Sample sample) {
    return sites.get(sample.stack).sizeBytes;
  }

  private double weight(Sample sample) {
    return 1 / sites.get(sample.stack).probability;
  }
}
