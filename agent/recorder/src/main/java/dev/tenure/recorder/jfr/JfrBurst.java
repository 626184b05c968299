package dev.tenure.recorder.jfr;

import dev.tenure.format.Frame;
import dev.tenure.recorder.hotspot.NeedsNewerJava;
import dev.tenure.recorder.hotspot.Threads;
import dev.tenure.recorder.sampling.OwnWork;
import dev.tenure.recorder.sampling.TypeNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;

/** Runs JFR's allocation sampler for a moment. */
@NeedsNewerJava
final class JfrBurst {
  private static final String EVENT = "jdk.ObjectAllocationSample";
  private static final long MILLIS = 600;
  private static final long LOOK_MILLIS = 5;
  private static final int PER_SECOND = 1000;

  private JfrBurst() {}

  /** Gives up at once, with no samples, when the latch opens or another recording starts. */
  static List<JfrSample> take(CountDownLatch closed) throws IOException, InterruptedException {
    // First, since JFR complains on the application's stdout if it cannot write there.
    Path file = Files.createTempFile("tenure-", ".jfr");
    try {
      try (Recording recording = new Recording()) {
        recording.setName("Tenure");
        recording.enable(EVENT).with("throttle", PER_SECOND + "/s").withStackTrace();
        recording.start();
        for (long end = System.nanoTime() + MILLIS * 1_000_000; System.nanoTime() - end < 0; ) {
          if (closed.await(LOOK_MILLIS, TimeUnit.MILLISECONDS)
              || OtherRecordings.areRunning(recording)) {
            return new ArrayList<>();
          }
        }
        recording.stop();
        recording.dump(file);
      }
      return read(file);
    } finally {
      Files.deleteIfExists(file);
    }
  }

  private static List<JfrSample> read(Path file) throws IOException {
    List<RecordedEvent> events = new ArrayList<>();
    try (RecordingFile in = new RecordingFile(file)) {
      while (in.hasMoreEvents()) {
        RecordedEvent event = in.readEvent();
        if (event.getEventType().getName().equals(EVENT) && event.getThread() != null) {
          events.add(event);
        }
      }
    }
    return samplesOf(withoutFirsts(events));
  }

  /** A thread's first sample weighs all that it allocated while JFR was off. */
  private static List<RecordedEvent> withoutFirsts(List<RecordedEvent> events) {
    // The file is not in order of time, and a sort would spoil the JIT's profile of the
    // application's sorts.
    Map<Long, RecordedEvent> firsts = new HashMap<>();
    List<RecordedEvent> later = new ArrayList<>();
    for (RecordedEvent event : events) {
      long thread = event.getThread().getId();
      RecordedEvent first = firsts.putIfAbsent(thread, event);
      if (first != null) {
        boolean earlier = event.getStartTime().isBefore(first.getStartTime());
        later.add(earlier ? firsts.put(thread, event) : event);
      }
    }
    return later;
  }

  private static List<JfrSample> samplesOf(List<RecordedEvent> events) {
    // A throttled sample weighs all that its thread made since the last, at times a hundred
    // samples' worth.
    boolean throttled = events.size() > PER_SECOND * MILLIS / 1000 / 2;
    Map<Long, LongSummaryStatistics> weights = new HashMap<>();
    for (RecordedEvent event : events) {
      weightsOf(event.getThread(), weights).accept(event.getLong("weight"));
    }
    // The parser gives events with the same stack the same object.
    IdentityHashMap<RecordedStackTrace, List<Frame>> stacks = new IdentityHashMap<>();
    List<JfrSample> samples = new ArrayList<>();
    for (RecordedEvent event : events) {
      RecordedThread thread = event.getThread();
      RecordedStackTrace trace = event.getStackTrace();
      RecordedClass type = event.getClass("objectClass");
      if (trace != null && type != null) {
        List<Frame> frames = stacks.computeIfAbsent(trace, JfrBurst::framesOf);
        if (!isTenures(thread, frames)) {
          samples.add(
              new JfrSample(
                  TypeNames.of(type.getName()),
                  frames,
                  trace.isTruncated(),
                  thread.getJavaThreadId(),
                  throttled
                      ? Math.round(weightsOf(thread, weights).getAverage())
                      : event.getLong("weight")));
        }
      }
    }
    return samples;
  }

  private static LongSummaryStatistics weightsOf(
      RecordedThread thread, Map<Long, LongSummaryStatistics> weights) {
    return weights.computeIfAbsent(thread.getId(), id -> new LongSummaryStatistics());
  }

  /** Without the hidden frames, which a Throwable leaves out too. */
  private static List<Frame> framesOf(RecordedStackTrace trace) {
    List<Frame> frames = new ArrayList<>();
    for (RecordedFrame frame : trace.getFrames()) {
      RecordedMethod method = frame.getMethod();
      if (method != null && !method.isHidden()) {
        frames.add(new Frame(method.getType().getName(), method.getName(), frame.getLineNumber()));
      }
    }
    return frames;
  }

  private static boolean isTenures(RecordedThread thread, List<Frame> frames) {
    String name = String.valueOf(thread.getJavaName());
    return name.startsWith(Threads.PREFIX)
        || name.startsWith("JFR ")
        || name.equals("Notification Thread")
        || OwnWork.shows(frames);
  }
}
