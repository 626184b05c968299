package dev.tenure.recorder.sampling;

import dev.tenure.format.Estimate;
import dev.tenure.format.Frame;
import dev.tenure.format.HashIndex;
import dev.tenure.format.Measure;
import dev.tenure.recorder.hotspot.Backtraces;
import dev.tenure.recorder.output.Journal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The sites that have been sampled. It books each sample's allocation to its site and stack. */
public final class Sites {
  /** Where a sample was booked. */
  public static final class Origin {
    public final Site site;
    public final int stackId;

    Origin(Site site, int stackId) {
      this.site = site;
      this.stackId = stackId;
    }
  }

  private static final int FEW_SITES = 1024;
  private static final long IDLE_NANOS = 30_000_000_000L;

  private static final Frame NO_FRAME = new Frame("", "", 0);

  private final Journal journal;
  private final StackTable stacks;
  private final Backtraces backtraces;
  private final RecentStacks recent = new RecentStacks();
  private final Map<Integer, Site> byNumber = new HashMap<>();
  private final Map<Long, Site> byFrameAndType = new HashMap<>();
  private final Estimate allocated = new Estimate();
  private double stackDepth;

  public Sites(Journal journal, StackTable stacks, Backtraces backtraces) {
    this.journal = journal;
    this.stacks = stacks;
    this.backtraces = backtraces;
  }

  /** Null for an object of Tenure's own. If it runs out of heap, nothing has been booked. */
  public @Nullable Origin book(Sample sample) {
    long hash =
        backtraces.hash(
            HashIndex.hash(sample.site, System.identityHashCode(sample.type)), sample.trace);
    Site known = recent.has(hash) ? byNumber.get(sample.site) : null;
    Site site = known != null ? known : decode(sample, hash);
    if (site == null) {
      return null;
    }
    int stackId = recent.stackId(hash);
    stackDepth += (recent.depth(hash) - stackDepth) / 64;
    byFrameAndType.put(recent.siteKey(hash), site);
    Origin origin = new Origin(site, stackId);
    site.add(sample, stackId);
    allocated.addSample(sample.sizeBytes, sample.weight);
    journal.addSample(stackId, Measure.ALLOCATED, 1, sample.sizeBytes, sample.weight);
    return origin;
  }

  /** Puts the sample's stack among the recent ones, unless it is Tenure's own. */
  private @Nullable Site decode(Sample sample, long hash) {
    StackTraceElement[] trace = sample.trace.getStackTrace();
    int first = firstOutsideProbe(trace);
    int end = Math.min(trace.length, first + StackTable.MAX_DEPTH);
    List<Frame> frames = new ArrayList<>(end - first);
    for (int i = first; i < end; i++) {
      frames.add(
          new Frame(trace[i].getClassName(), trace[i].getMethodName(), trace[i].getLineNumber()));
    }
    if (OwnWork.shows(frames)) {
      return null;
    }
    String type = TypeNames.of(sample.type.getName());
    Frame top = frames.isEmpty() ? NO_FRAME : frames.get(0);
    recent.put(hash, keyOf(top, type), stacks.idOf(type, frames, end < trace.length), trace.length);
    return byNumber.computeIfAbsent(sample.site, number -> new Site(number, top));
  }

  private static int firstOutsideProbe(StackTraceElement[] trace) {
    int index = 0;
    while (index < trace.length && !isProbe(trace[index])) {
      index++;
    }
    while (index < trace.length && isProbe(trace[index])) {
      index++;
    }
    return index;
  }

  private static boolean isProbe(StackTraceElement frame) {
    return frame.getClassName().equals(TenureProbe.class.getName());
  }

  /**
   * A large program has thousands of sites that ran only at start-up or in a class since unloaded.
   * One that is forgotten keeps its level, and is learned again from its next sample.
   */
  public void forgetIdle(long nowNanos) {
    if (byNumber.size() > FEW_SITES) {
      Predicate<Site> idle = site -> !site.retired && nowNanos - site.lastSampleNanos > IDLE_NANOS;
      byFrameAndType.values().removeIf(idle);
      byNumber.values().removeIf(idle);
    }
  }

  public Collection<Site> all() {
    return byNumber.values();
  }

  /** Of a typical recent sample. */
  public double stackDepth() {
    return stackDepth;
  }

  /** The site that is known to make objects of a type at a frame. */
  public @Nullable Site at(Frame frame, String type) {
    return byFrameAndType.get(keyOf(frame, type));
  }

  private static long keyOf(Frame frame, String type) {
    return HashIndex.hash(frame.wideHash(), type);
  }

  /** What the probes have seen since recording began. */
  public Estimate allocated() {
    return allocated;
  }
}
