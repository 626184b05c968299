package dev.tenure.recorder.lifetime;

import dev.tenure.format.GcEvent;
import dev.tenure.format.Measure;
import dev.tenure.recorder.gc.Heap;
import dev.tenure.recorder.gc.Layout;
import dev.tenure.recorder.hotspot.Handles;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.sampling.Sample;
import dev.tenure.recorder.sampling.Sites.Origin;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Owns the followed samples and their handles. It belongs to the recorder thread. */
public final class Lifetimes {
  private final Handles handles;
  private final Journal journal;
  private final Fates fates;
  private final int maxFollowed;
  private final YoungSweep youngSweep;
  private final OldSweep oldSweep;
  private final List<Followed> young = new ArrayList<>();
  private final List<Followed> old = new ArrayList<>();
  private final Deque<Followed> spare = new ArrayDeque<>();
  private final SplittableRandom random = new SplittableRandom();

  public Lifetimes(
      Heap heap, Layout layout, Handles handles, Journal journal, Fates fates, int maxFollowed) {
    this.handles = handles;
    this.journal = journal;
    this.fates = fates;
    this.maxFollowed = maxFollowed;
    youngSweep = new YoungSweep(heap, layout, handles, fates);
    oldSweep = new OldSweep(heap, handles, fates);
  }

  public int size() {
    return young.size() + old.size();
  }

  public void follow(Sample sample, Origin origin) {
    Followed followed = spare.isEmpty() ? new Followed(origin.site) : spare.pop();
    followed.site = origin.site;
    followed.stackId = origin.stackId;
    followed.handle = sample.handle;
    followed.sizeBytes = sample.sizeBytes;
    followed.weight = sample.weight;
    followed.bornMillis = journal.millisAt(sample.nanoTime);
    followed.aliveMillis = followed.bornMillis;
    followed.epoch = sample.epoch;
    followed.age = 0;
    if (sample.bornOld) {
      fates.bornOld(followed);
    }
    if (sample.handle == Handles.NONE) {
      fates.unfollowed(followed);
      spare.push(followed);
      return;
    }
    fates.enter(followed, sample.bornOld ? Measure.IN_OLD_UNEXAMINED : Measure.IN_EDEN);
    (sample.bornOld ? old : young).add(followed);
    if (size() > maxFollowed) {
      thin(young.size() > old.size() ? young : old);
    }
  }

  /** {@code lastYoung} is given if a full collection has run since the last call. */
  public void sweepYoung(@Nullable GcEvent lastYoung) {
    youngSweep.begin(young, lastYoung, journal.millis());
    retain(young, youngSweep::examine);
    young.removeIf(sample -> sample.isOld() && old.add(sample));
  }

  public boolean isOldSweepDue(long epoch) {
    return oldSweep.isDue(epoch);
  }

  public void sweepOld() {
    long millis = journal.millis();
    oldSweep.begin(old);
    retain(old, sample -> oldSweep.examine(sample, millis));
  }

  /** Frees every handle. The samples stay on the books where they were last seen. */
  public void close() {
    retain(young, sample -> false);
    retain(old, sample -> false);
  }

  private void thin(List<Followed> samples) {
    Thinning thinning = new Thinning(samples, random);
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
      }
    }
    samples.removeIf(sample -> sample.handle == Handles.NONE && spare.add(sample));
  }
}
