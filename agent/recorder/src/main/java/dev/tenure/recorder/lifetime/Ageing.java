package dev.tenure.recorder.lifetime;

import dev.tenure.recorder.gc.Heap;
import dev.tenure.recorder.gc.Layout.Place;
import dev.tenure.recorder.hotspot.Handles;

/**
 * What young collections did to an object that is still alive. Its age rises only on a copy to
 * survivor space, so one that aged less than it was collected has been promoted.
 */
final class Ageing {
  final int copies;
  final boolean promoted;

  /** False if a lock hides the age, and the question has to wait. */
  final boolean known;

  Ageing(int ageBefore, int ageNow, long collections, Place place, int threshold) {
    boolean readable = ageNow != Handles.UNREADABLE;
    // A failed evacuation resets the header of an object that it leaves in place.
    int rise = readable ? Math.max(0, ageNow - ageBefore) : Math.max(0, threshold - ageBefore);
    known = readable || place != Place.UNKNOWN || ageBefore + collections > Heap.MAX_AGE;
    promoted = place == Place.UNKNOWN ? rise < collections : place == Place.OLD;
    copies = (int) (promoted ? Math.min(rise, collections - 1) : collections);
  }
}
