package dev.tenure.recorder.sampling;

import dev.tenure.recorder.gc.Heap;
import dev.tenure.recorder.gc.Layout;
import dev.tenure.recorder.hotspot.Handles;
import dev.tenure.recorder.hotspot.Leaves;

/** Gives a sample what is needed to follow its object, while the application thread holds it. */
public class Tagger {
  final Handles handles;

  /** Follows every object. */
  public Tagger(Handles handles) {
    this.handles = handles;
  }

  void tag(Sample sample, Object object) {
    sample.handle = handles.create(object);
  }

  final void untag(Sample sample) {
    if (sample.handle != Handles.NONE) {
      handles.free(sample.handle);
    }
  }

  /** Also notes where and when each was born, as a copying collector counts those. */
  public static Tagger withBirth(Handles handles, Heap heap, Layout layout) {
    return new Tagger(handles) {
      @Override
      void tag(Sample sample, Object object) {
        if (layout.isHumongous(sample.sizeBytes)) {
          sample.bornOld = true;
          return;
        }
        super.tag(sample, object);
        sample.bornOld =
            sample.handle != Handles.NONE
                && layout.placeOf(handles.address(sample.handle)) == Layout.Place.OLD;
        // Last, so that no collection counts which the object survived only as it was held here.
        sample.epoch = heap.epoch();
      }
    };
  }

  /** Where a handle keeps its object, and with it all that the object refers to. */
  public static Tagger ofLeaves(Handles handles, long maxSizeBytes) {
    Leaves leaves = new Leaves(handles);
    return new Tagger(handles) {
      @Override
      void tag(Sample sample, Object object) {
        if (sample.sizeBytes <= maxSizeBytes && leaves.isLeaf(sample.type)) {
          super.tag(sample, object);
        }
      }
    };
  }
}
