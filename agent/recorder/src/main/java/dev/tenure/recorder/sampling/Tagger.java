package dev.tenure.recorder.sampling;

import dev.tenure.recorder.gc.Heap;
import dev.tenure.recorder.gc.Layout;
import dev.tenure.recorder.hotspot.Handles;

/** Gives a sample what is needed to follow its object, while the application thread holds it. */
public final class Tagger {
  private final Heap heap;
  private final Layout layout;
  private final Handles handles;

  public Tagger(Heap heap, Layout layout, Handles handles) {
    this.heap = heap;
    this.layout = layout;
    this.handles = handles;
  }

  void tag(Sample sample, Object object) {
    if (layout.isHumongous(sample.sizeBytes)) {
      sample.bornOld = true;
      return;
    }
    sample.handle = handles.create(object);
    sample.bornOld =
        sample.handle != Handles.NONE
            && layout.placeOf(handles.address(sample.handle)) == Layout.Place.OLD;
    // Last, so that no collection counts which the object survived only because it was held here.
    sample.epoch = heap.epoch();
  }

  void untag(Sample sample) {
    if (sample.handle != Handles.NONE) {
      handles.free(sample.handle);
    }
  }
}
