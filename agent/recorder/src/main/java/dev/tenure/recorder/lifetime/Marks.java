package dev.tenure.recorder.lifetime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Marks followed objects for the length of a heap dump. It runs on the recorder thread. */
public final class Marks {
  /** Under 1 MB of marks for a subject, however many objects an exact count follows. */
  private static final int MAX_MARKS = 8192;

  private Marks() {}

  /**
   * Returns what must stay reachable until the dump is written.
   *
   * <p>This is the one place that touches old objects. A concurrent marking or cycle that is under
   * way then keeps a dead one, but only until the next: the dump's own collection. A mark holds
   * nothing there, and is no part of any path.
   */
  public static List<Object> make(Lifetimes lifetimes, String subject, int rank, BitSet stackIds) {
    List<Followed> samples = new ArrayList<>(lifetimes.old);
    samples.addAll(lifetimes.young);
    samples.removeIf(sample -> !stackIds.get(sample.stackId));
    int stride = 1 + samples.size() / MAX_MARKS;
    List<Object> marks = new ArrayList<>();
    for (int i = 0; i < samples.size(); i += stride) {
      Followed sample = samples.get(i);
      Object object = lifetimes.handles.touch(sample.handle);
      if (object != null) {
        marks.add(new Mark(subject, rank, object, sample.sizeBytes, stride * sample.weight));
      }
    }
    return marks;
  }
}
