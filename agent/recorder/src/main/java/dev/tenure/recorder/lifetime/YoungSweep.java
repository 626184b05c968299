package dev.tenure.recorder.lifetime;

import dev.tenure.format.GcEvent;
import dev.tenure.format.Measure;
import dev.tenure.recorder.gc.Epoch;
import dev.tenure.recorder.gc.Generations;
import dev.tenure.recorder.gc.Heap;
import dev.tenure.recorder.gc.Layout;
import dev.tenure.recorder.gc.Layout.Place;
import dev.tenure.recorder.hotspot.Handles;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Finds out what the last collections did to each young sample. */
final class YoungSweep {
  private final Heap heap;
  private final Layout layout;
  private final Handles handles;
  private final Fates fates;
  private final SplittableRandom random = new SplittableRandom();

  /** The tenuring threshold of the collections that this sweep examines. */
  private int threshold;

  private @Nullable Integer lastPublished;
  private int oldestAge;

  /** The part of the younger survivors that the last young collection promoted, by the VM. */
  private double overflowShare;

  /** How many young collections gave up after that one, and so moved nothing. */
  private int gaveUp;

  private long epoch;
  private long millis;

  YoungSweep(Heap heap, Layout layout, Handles handles, Fates fates) {
    this.heap = heap;
    this.layout = layout;
    this.handles = handles;
    this.fates = fates;
    lastPublished = heap.tenuringThreshold();
  }

  /** {@code heard} is given if a full collection has run since the last sweep. */
  void begin(List<Followed> samples, @Nullable Generations heard, long millis) {
    this.millis = millis;
    epoch = heap.epoch();
    Integer published = heap.tenuringThreshold();
    Integer used = heap.collector.publishesUsedThreshold() ? published : lastPublished;
    lastPublished = published;
    // With no counter to ask, objects are taken to be promoted at the highest age seen last time.
    threshold = used != null ? used : Math.max(1, oldestAge);
    oldestAge = 0;
    GcEvent lastYoung = heard == null ? null : heard.lastYoung();
    overflowShare = lastYoung == null ? 0 : overflowShare(samples, lastYoung);
    gaveUp = heard != null && heard.gaveUp() ? 1 : 0;
  }

  private double overflowShare(List<Followed> samples, GcEvent event) {
    double overflowBytes = (double) (event.after.oldBytes - event.before.oldBytes);
    for (Followed sample : samples) {
      if (sample.age >= threshold && !handles.isCleared(sample.handle)) {
        overflowBytes -= sample.weight * sample.sizeBytes;
      }
    }
    return overflowBytes <= 0 ? 0 : overflowBytes / (overflowBytes + event.after.survivorBytes);
  }

  /** Returns whether the object is still alive. */
  boolean examine(Followed sample) {
    if (Epoch.young(sample.epoch) >= Epoch.young(epoch)
        && Epoch.full(sample.epoch) >= Epoch.full(epoch)) {
      return true;
    }
    int age;
    long address;
    long before;
    do { // Until no collection falls between the readings.
      before = epoch;
      age = handles.age(sample.handle);
      address = handles.address(sample.handle);
      epoch = heap.epoch();
    } while (epoch != before);
    long collections = Epoch.young(epoch) - Epoch.young(sample.epoch);
    if (age == Handles.DEAD) {
      fates.died(sample, collections > 1, millis);
      return false;
    } else if (Epoch.full(epoch) > Epoch.full(sample.epoch)) {
      afterFull(sample, collections, age, layout.placeOf(address));
    } else {
      afterYoung(
          sample,
          new Ageing(sample.age, age, collections, layout.placeOf(address), threshold),
          age);
    }
    return true;
  }

  private void afterYoung(Followed sample, Ageing ageing, int ageNow) {
    if (!ageing.known) {
      return;
    }
    fates.copied(sample, ageing.copies);
    if (ageing.promoted) {
      fates.promoted(
          sample, sample.age >= threshold, Epoch.young(sample.epoch) + ageing.copies + 1);
    } else {
      // Higher than counted, if the object met a collection inside its constructor.
      sample.age = Math.max(sample.age, ageNow);
      oldestAge = Math.max(oldestAge, sample.age);
    }
    fates.survived(
        sample, ageing.promoted ? Measure.IN_OLD_UNEXAMINED : Measure.IN_SURVIVOR, millis);
    sample.epoch = epoch;
  }

  /**
   * A full collection often shares its pause with a young one, and wipes the age that would tell
   * which of them moved the object. Chance decides, in the proportion that the VM measured.
   */
  private void afterFull(Followed sample, long youngCollections, int ageNow, Place place) {
    if (place == Place.YOUNG) {
      // Old had no room for it.
      sample.age = Math.max(0, ageNow);
      fates.survived(sample, Measure.IN_SURVIVOR, millis);
    } else {
      boolean byAge = sample.age >= threshold;
      boolean metYoung = youngCollections > gaveUp;
      if (metYoung && (byAge || random.nextDouble() < overflowShare)) {
        fates.promoted(sample, byAge, Epoch.young(epoch) - gaveUp);
      } else {
        fates.copied(sample, metYoung ? 1 : 0);
        fates.movedByFull(sample);
      }
      fates.survived(sample, Measure.IN_OLD_LIVE, millis);
    }
    sample.epoch = epoch;
  }
}
