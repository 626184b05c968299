package dev.tenure.recorder.lifetime;

import dev.tenure.format.Measure;
import dev.tenure.recorder.hotspot.Handles;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.sampling.Sample;
import dev.tenure.recorder.sampling.Sites.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Owns the followed samples and their handles. It belongs to the recorder thread. Lists get their
 * room before a change begins, so that a full heap leaves none half made.
 */
@SuppressWarnings("NonApiType") // For ensureCapacity.
public final class Lifetimes {
  /** The limit on bytes where a handle does not keep its object alive. */
  public static final long KEEPS_NOTHING = Long.MAX_VALUE;

  public final Fates fates;
  final Handles handles;
  final Journal journal;
  final ArrayList<Followed> young = new ArrayList<>(64);
  final ArrayList<Followed> old = new ArrayList<>(64);
  private final int maxFollowed;
  private final long maxKeptBytes;
  private final ArrayList<Followed> spare = new ArrayList<>(64);
  private final SplittableRandom random = new SplittableRandom();
  private long followedBytes;

  /** {@code maxKeptBytes} limits the sizes of the followed objects themselves. */
  public Lifetimes(
      Handles handles, Journal journal, Fates fates, boolean exact, long maxKeptBytes) {
    this.handles = handles;
    this.journal = journal;
    this.fates = fates;
    this.maxKeptBytes = maxKeptBytes;
    maxFollowed = maxFollowed(exact);
  }

  /** About 0.3% of the heap, at 80 bytes each. An exact count is worth a tenth of it. */
  private static int maxFollowed(boolean exact) {
    long heapBytes = Runtime.getRuntime().maxMemory();
    return (int)
        (exact
            ? Math.min(heapBytes / 800, 4_000_000)
            : Math.max(4096, Math.min(heapBytes / 32_768, 32_768)));
  }

  public int size() {
    return young.size() + old.size();
  }

  public void follow(Sample sample, Origin origin) {
    Followed followed = blankFor(sample, origin);
    followed.site = origin.site;
    followed.stackId = origin.stackId;
    followed.handle = sample.handle;
    followed.sizeBytes = sample.sizeBytes;
    followed.weight = sample.weight;
    followed.bornMillis = journal.millisAt(sample.nanoTime);
    followed.aliveMillis = followed.bornMillis;
    followed.epoch = sample.epoch;
    followed.age = 0;
    followed.lasted = false;
    if (sample.bornOld) {
      fates.bornOld(followed);
    }
    if (sample.handle == Handles.NONE) {
      fates.unfollowed(followed);
      spare.add(followed);
      return;
    }
    fates.enter(followed, sample.bornOld ? Measure.IN_OLD_UNEXAMINED : Measure.IN_EDEN);
    (sample.bornOld ? old : young).add(followed);
    followedBytes += followed.sizeBytes;
    if (size() > maxFollowed) {
      thin(young.size() > old.size() ? young : old, Thinning.BY_COUNT);
    }
    while (followedBytes > maxKeptBytes) {
      thin(bytesOf(young) > followedBytes / 2 ? young : old, Thinning.BY_SIZE);
    }
  }

  private Followed blankFor(Sample sample, Origin origin) {
    try {
      young.ensureCapacity(young.size() + 1);
      old.ensureCapacity(old.size() + 1);
      return spare.isEmpty() ? new Followed(origin.site) : spare.remove(spare.size() - 1);
    } catch (OutOfMemoryError e) {
      journal.addSample(origin.stackId, Measure.UNFOLLOWED, 1, sample.sizeBytes, sample.weight);
      if (sample.handle != Handles.NONE) {
        handles.free(sample.handle);
      }
      throw e;
    }
  }

  /** Whether an object may be dead though it is only its handle that keeps it. */
  public boolean keepsObjects() {
    return maxKeptBytes != KEEPS_NOTHING;
  }

  private static long bytesOf(List<Followed> samples) {
    long bytes = 0;
    for (Followed sample : samples) {
      bytes += sample.sizeBytes;
    }
    return bytes;
  }

  /** Lets go of the young samples that are not {@code alive}, and moves on those that are old. */
  void sweepYoung(Predicate<Followed> alive) {
    retain(young, alive);
    move(young, old, Followed::isOld);
  }

  void sweepOld(Predicate<Followed> alive) {
    retain(old, alive);
  }

  /** Frees every handle. The samples stay on the books where they were last seen. */
  public void close() {
    retain(young, sample -> false);
    retain(old, sample -> false);
  }

  private void thin(List<Followed> samples, ToLongFunction<Followed> cost) {
    Thinning thinning = new Thinning(samples, cost, random);
    retain(
        samples,
        sample -> {
          double weight = thinning.weightAfter(sample);
          if (weight != sample.weight) {
            fates.leave(sample);
            sample.weight = weight;
            if (weight > 0) {
              fates.enter(sample, sample.place);
            }
          }
          return weight > 0;
        });
  }

  /** A handle is cleared before it is freed, so that a failure midway cannot free it twice. */
  private void retain(List<Followed> samples, Predicate<Followed> keep) {
    for (Followed sample : samples) {
      if (sample.handle != Handles.NONE && !keep.test(sample)) {
        long handle = sample.handle;
        sample.handle = Handles.NONE;
        handles.free(handle);
        followedBytes -= sample.sizeBytes;
      }
    }
    move(samples, spare, sample -> sample.handle == Handles.NONE);
  }

  private static void move(List<Followed> from, ArrayList<Followed> to, Predicate<Followed> moves) {
    // No stream: the JIT's profile of the JDK's stream classes is the application's too.
    int moving = 0;
    for (int i = 0; i < from.size(); i++) {
      moving += moves.test(from.get(i)) ? 1 : 0;
    }
    to.ensureCapacity(to.size() + moving);
    int kept = 0;
    for (int i = 0; i < from.size(); i++) {
      Followed sample = from.get(i);
      if (moves.test(sample)) {
        to.add(sample);
      } else {
        from.set(kept++, sample);
      }
    }
    while (from.size() > kept) {
      from.remove(from.size() - 1);
    }
  }
}
