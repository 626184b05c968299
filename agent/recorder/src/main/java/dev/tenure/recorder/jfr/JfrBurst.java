package dev.tenure.recorder.jfr;

import dev.tenure.format.Frame;
import dev.tenure.recorder.hotspot.NeedsNewerJava;
import dev.tenure.recorder.hotspot.Threads;
import dev.tenure.recorder.sampling.TypeNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

  private JfrBurst() {}

  static List<JfrSample> take() throws IOException, InterruptedException {
    // First, since JFR complains on the application's stdout if it cannot write there.
    Path file = Files.createTempFile("tenure-", ".jfr");
    try {
      try (Recording recording = new Recording()) {
        recording.setName("Tenure");
        recording.enable(EVENT).with("throttle", "1000/s").withStackTrace();
        recording.start();
        Thread.sleep(MILLIS);
        recording.stop();
        recording.dump(file);
      }
      return read(file);
    } finally {
      Files.deleteIfExists(file);
    }
  }

  private static List<JfrSample> read(Path file) throws IOException {
    List<JfrSample> samples = new ArrayList<>();
    Set<Long> threads = new HashSet<>();
    try (RecordingFile events = new RecordingFile(file)) {
      while (events.hasMoreEvents()) {
        RecordedEvent event = events.readEvent();
        RecordedThread thread = event.getThread();
        RecordedStackTrace trace = event.getStackTrace();
        if (event.getEventType().getName().equals(EVENT) && thread != null && trace != null) {
          RecordedClass type = event.getClass("objectClass");
          List<Frame> frames = framesOf(trace);
          // A thread's first sample weighs all that it allocated while JFR was off.
          if (!threads.add(thread.getId()) && type != null && !isTenures(thread, frames)) {
            samples.add(
                new JfrSample(
                    TypeNames.of(type.getName()),
                    frames,
                    trace.isTruncated(),
                    thread.getJavaThreadId(),
                    event.getLong("weight")));
          }
        }
      }
    }
    return samples;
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
        || frames.stream().anyMatch(frame -> frame.className.startsWith("dev.tenure.recorder."));
  }
}
