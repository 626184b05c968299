package dev.tenure.recorder;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.tenure.recorder.control.DumpRequest;
import dev.tenure.recorder.lifetime.Lifetimes;
import dev.tenure.recorder.lifetime.Marks;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Dumps the heap with some followed objects marked. The thread that asks writes the dump, and the
 * recorder thread, which owns the samples, only marks them.
 */
final class MarkedDump {
  private static final long MARK_WAIT_SECONDS = 30;

  private final @Nullable Lifetimes lifetimes;
  private final OwnCollections ownCollections;

  /**
   * Its result is the marks, so they last just as long as it is here. One asker comes at a time.
   */
  private volatile @Nullable FutureTask<List<Object>> marking;

  MarkedDump(@Nullable Lifetimes lifetimes, OwnCollections ownCollections) {
    this.ownCollections = ownCollections;
    this.lifetimes = lifetimes;
  }

  /** For the recorder thread, at each turn. */
  void serve() {
    FutureTask<List<Object>> task = marking;
    if (task != null) {
      task.run();
    }
  }

  void write(DumpRequest request) throws IOException, InterruptedException {
    FutureTask<List<Object>> task = new FutureTask<>(() -> mark(request));
    marking = task;
    try {
      if (task.get(MARK_WAIT_SECONDS, TimeUnit.SECONDS).isEmpty()) {
        throw new UnsupportedOperationException(
            "none of those objects is followed now, so no dump was made. Try --class");
      }
      ownCollections.expectOne();
      ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
          .dumpHeap(request.file, true);
    } catch (ExecutionException | TimeoutException e) {
      throw new UnsupportedOperationException("the objects could not be marked: " + e, e);
    } finally {
      marking = null;
    }
  }

  private List<Object> mark(DumpRequest request) {
    List<Object> marks = new ArrayList<>();
    int rank = 0;
    for (Map.Entry<String, BitSet> subject : request.subjects.entrySet()) {
      if (lifetimes != null) {
        marks.addAll(Marks.make(lifetimes, subject.getKey(), rank++, subject.getValue()));
      }
    }
    return marks;
  }
}
