package dev.tenure.recorder.gc;

import dev.tenure.recorder.hotspot.Flags;
import dev.tenure.recorder.hotspot.Handles;
import dev.tenure.recorder.hotspot.VmStructs;

/** What an object's size or address says about its generation. Its header alone cannot tell. */
public final class Layout {
  /** Where an address lies. */
  public enum Place {
    YOUNG,
    OLD,
    /** Any region may belong to either generation. */
    UNKNOWN
  }

  private final long maxRegularBytes;
  private final long youngStart;
  private final long youngEnd;

  public Layout(Collector collector, Flags flags, Handles handles) {
    if (collector == Collector.G1) {
      maxRegularBytes = flags.get("G1HeapRegionSize") / 2;
      youngStart = 0;
      youngEnd = 0;
    } else {
      VmStructs vm = new VmStructs(handles, "Universe", "CollectedHeap", "MemRegion");
      long reserved = vm.heap() + vm.of("CollectedHeap._reserved");
      long start = vm.longAt(reserved + vm.of("MemRegion._start"));
      long end = start + Long.BYTES * vm.longAt(reserved + vm.of("MemRegion._word_size"));
      long youngBytes = flags.get("MaxNewSize");
      maxRegularBytes = Long.MAX_VALUE;
      youngStart = collector == Collector.PARALLEL ? end - youngBytes : start;
      youngEnd = youngStart + youngBytes;
      checkOnNewObject(handles);
    }
  }

  private void checkOnNewObject(Handles handles) {
    // Twice, since a collection may promote one.
    for (int attempt = 0; attempt < 2; attempt++) {
      long handle = handles.create(new Object());
      Place place = placeOf(handles.address(handle));
      handles.free(handle);
      if (place == Place.YOUNG) {
        return;
      }
    }
    throw new UnsupportedOperationException("the young generation is not where Tenure expects it");
  }

  /** Such an object is born old. A handle to it would stop G1 from freeing it early. */
  public boolean isHumongous(long sizeBytes) {
    return sizeBytes > maxRegularBytes;
  }

  public Place placeOf(long address) {
    if (youngEnd == 0) {
      return Place.UNKNOWN;
    }
    return address >= youngStart && address < youngEnd ? Place.YOUNG : Place.OLD;
  }
}
