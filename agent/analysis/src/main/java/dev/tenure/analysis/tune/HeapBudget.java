package dev.tenure.analysis.tune;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Units;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How much of the heap the young generation may take, and the flags that give it a sizing. */
final class HeapBudget {
  /** G1's own limit, which leaves the others enough old space to promote into. */
  private static final double MAX_YOUNG_SHARE = 0.6;

  /** With less room over what it holds, old would be collected again and again. */
  private static final double OLD_ROOM = 1.5;

  final long heapBytes;

  private final Recorded recorded;
  private final long recordedHeapBytes;
  private final double oldBytes;

  /** {@code allowedBytes} is the largest heap that the user allows, if not the recorded one. */
  HeapBudget(Recorded recorded, @Nullable Long allowedBytes) {
    this.recorded = recorded;
    recordedHeapBytes = recorded.flag("MaxHeapSize", 0);
    heapBytes = allowedBytes == null ? recordedHeapBytes : allowedBytes;
    oldBytes = OLD_ROOM * recorded.oldBytes();
    if (allowedBytes != null && maxYoungBytes() < recorded.spaces.minYoungBytes()) {
      throw new Refusal(
          "a heap of %s has no room for a young generation beside the %s in old"
              .formatted(Units.bytes((double) heapBytes), Units.bytes(recorded.oldBytes())));
    }
  }

  long maxYoungBytes() {
    long room =
        (long) Math.min(MAX_YOUNG_SHARE * (double) heapBytes, (double) heapBytes - oldBytes);
    return heapBytes < recordedHeapBytes ? room : Math.max(room, recorded.sizing().youngBytes());
  }

  /** {@code shrinks} gives up what the young generation no longer takes, so old stays as it is. */
  List<String> flags(Sizing sizing, boolean shrinks) {
    long young = sizing.youngBytes();
    long saved = shrinks ? recorded.sizing().youngBytes() - young : 0;
    long heap = heapBytes == recordedHeapBytes ? heapBytes - saved : heapBytes;
    long initial = recorded.flag("InitialHeapSize", 0);
    // A heap that starts too small for its young generation cuts that down.
    long needed = (long) Math.max((double) young / MAX_YOUNG_SHARE, (double) young + oldBytes);
    List<String> flags = new ArrayList<>();
    if (initial > heap || initial < Math.min(needed, heap)) {
      flags.add("-Xms" + megabytes(Math.min(Math.max(initial, needed), heap)));
    }
    if (heap != recordedHeapBytes) {
      flags.add("-Xmx" + megabytes(heap));
    }
    flags.add("-Xmn" + megabytes(young));
    flags.add("-XX:SurvivorRatio=" + sizing.survivorRatio());
    flags.add("-XX:MaxTenuringThreshold=" + sizing.threshold());
    if (sizing.targetPercent() != recorded.sizing().targetPercent()) {
      flags.add("-XX:TargetSurvivorRatio=" + sizing.targetPercent());
    }
    if (recorded.spaces.isParallel()) {
      flags.add("-XX:-UseAdaptiveSizePolicy");
    }
    return flags;
  }

  private static String megabytes(long bytes) {
    return (bytes >> 20) + "m";
  }
}
